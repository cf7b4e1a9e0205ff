import type { ReactNode } from 'react';
import { valueAt } from '../../../src-core/design/path';
import { resolveVariant } from '../../../src-core/design/shape';
import { show } from '../../app/navigation';
import { fieldAt, type FieldProps, itemsOf, useDraft, useProblems } from '../../forms/field-props';
import { childrenOf, Fields } from '../../forms/fields';
import { ItemActions } from '../../forms/item-actions';
import { ProblemNotes } from '../../forms/problem-notes';
import { ScreenHeading } from '../../widgets/screen-heading';

export function StageScreen({ index }: { index: number }): ReactNode {
  const draft = useDraft();
  const stage = fieldAt(draft, ['stages', index]) as FieldProps;
  const problems = useProblems(stage.path);
  const count = itemsOf(valueAt(draft, ['stages'])).length;
  if (index >= count) return <p className="empty">The box no longer has this stage.</p>;

  const puzzle = resolveVariant(stage.shape, stage.value);
  const fields = childrenOf(stage).filter(({ path }) => path.at(-1) !== 'cues');
  return (
    <>
      <ScreenHeading title={`Stage ${index + 1}: ${puzzle.title}`} help={puzzle.help}>
        <ItemActions
          name={`stage ${index + 1}`}
          list={['stages']}
          index={index}
          count={count}
          fewest={0}
          onMoved={(to) => show({ name: 'stage', index: to })}
          onRemoved={() => show({ name: 'box' })}
        />
      </ScreenHeading>
      <ProblemNotes problems={problems} />
      {/* The lists are the puzzle itself; the single settings only adjust it. */}
      <Fields of={fields.filter(({ shape }) => shape.kind === 'list')} />
      <Fields of={fields.filter(({ shape }) => shape.kind !== 'list')} />
    </>
  );
}
