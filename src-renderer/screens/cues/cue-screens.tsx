import type { ReactNode } from 'react';
import { fieldAt, itemsOf, useDraft } from '../../forms/field-props';
import { Contents } from '../../forms/fields';
import { ScreenHeading } from '../../widgets/screen-heading';

/** One of the box's own cues, such as the reward. */
export function CueScreen({ cue }: { cue: string }): ReactNode {
  const field = fieldAt(useDraft(), ['cues', cue]);
  if (!field) return <p className="empty">A box has no cue of this name. See the problem below.</p>;
  return (
    <>
      <ScreenHeading title={field.shape.title} help={field.shape.help} />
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
