import type { ReactNode } from 'react';
import { cueMs } from '../../../src-core/cues/length';
import type { Step } from '../../../src-core/cues/steps';
import { valueAt } from '../../../src-core/design/path';
import { useDocument } from '../../document/document-store';
import { fieldAt, itemsOf, useDraft } from '../../forms/field-props';
import { Contents } from '../../forms/fields';
import { describeDuration } from '../../forms/summary';
import { ScreenHeading } from '../../widgets/screen-heading';

/** One of the box's own cues, such as the reward. */
export function CueScreen({ cue }: { cue: string }): ReactNode {
  const { draft, design } = useDocument((state) => state.compiled);
  const field = fieldAt(draft, ['cues', cue]);
  if (!field) return <p className="empty">A box has no cue of this name. See the problem below.</p>;
  const ms = cueMs(itemsOf(valueAt(design, field.path)) as Step[]);
  return (
    <>
      <ScreenHeading title={field.shape.title} help={field.shape.help}>
        {ms > 0 && Number.isFinite(ms) && <small>Lasts {describeDuration(ms)}</small>}
      </ScreenHeading>
      {itemsOf(field.value).length === 0 && <p className="empty">Nothing plays here yet. Add a step.</p>}
      <Contents {...field} />
    </>
  );
}

export function StageCuesScreen({ index }: { index: number }): ReactNode {
  const cues = fieldAt(useDraft(), ['stages', index, 'cues']);
  if (!cues) return <p className="empty">The box no longer has this stage.</p>;
  return (
    <>
      <ScreenHeading title={`Stage ${index + 1}: ${cues.shape.title}`} help={cues.shape.help} />
      <Contents {...cues} />
    </>
  );
}
