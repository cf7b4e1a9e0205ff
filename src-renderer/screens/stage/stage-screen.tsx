import type { ReactNode } from 'react';
import { ownValue } from '../../../src-core/base/own-value';
import { valueAt } from '../../../src-core/base/path';
import { stageFields } from '../../../src-core/catalog/puzzles/shared/stage';
import { resolveVariant } from '../../../src-core/design/schema/shape';
import { changesWithoutStage } from '../../../src-core/studio/editing/removal-changes';
import { show } from '../../app/navigation';
import { fieldAt, type FieldProps, itemsOf, useDraft, useProblems } from '../../forms/field-props';
import { childrenOf, Fields, isNested } from '../../forms/fields';
import { ItemActions } from '../../forms/item-actions';
import { ProblemNotes } from '../../forms/problem-notes';
import { STAGE_FIELDS } from '../../puzzles/list';
import { ScreenHeading } from '../../widgets/screen-heading';

/** The puzzle's own tables come first, then its settings, and last what every stage has. */
function rankOf({ shape, path }: FieldProps): number {
  if (Object.hasOwn(stageFields, String(path.at(-1)))) return 2;
  const followsChoice = shape.hints.appliesWhen?.some((condition) => 'is' in condition);
  const isTable = shape.kind === 'list' ? isNested(shape) : shape.hints.insteadOf !== undefined;
  return isTable && !followsChoice ? 0 : 1;
}

export function StageScreen({ index }: { index: number }): ReactNode {
  const draft = useDraft();
  const stage = fieldAt(draft, ['stages', index]) as FieldProps;
  const problems = useProblems(stage.path);
  const count = itemsOf(valueAt(draft, ['stages'])).length;
  if (index >= count) return <p className="empty">The box no longer has this stage.</p>;

  const puzzle = resolveVariant(stage.shape, stage.value);
  const fields = childrenOf(stage)
    .filter(({ path }) => path.at(-1) !== 'cues')
    .sort((one, other) => rankOf(one) - rankOf(other));
  const StageField = ownValue(STAGE_FIELDS, String(valueAt(stage.value, ['puzzle'])));
  return (
    <>
      <ScreenHeading title={`Stage ${index + 1}: ${puzzle.title}`} help={puzzle.help}>
        <ItemActions
          name={`stage ${index + 1}`}
          list={['stages']}
          index={index}
          count={count}
          fewest={0}
          changes={changesWithoutStage(draft, index)}
          onMoved={(to) => show({ name: 'stage', index: to })}
          onRemoved={() => show({ name: 'box' })}
        />
      </ScreenHeading>
      <ProblemNotes problems={problems} />
      {fields.map((field) =>
        StageField ? (
          <StageField key={field.path.at(-1)} stage={stage} field={field} />
        ) : (
          <Fields key={field.path.at(-1)} of={[field]} />
        ),
      )}
    </>
  );
}
