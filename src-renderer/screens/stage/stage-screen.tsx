import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownValue } from '../../../src-core/base/own-value';
import { valueAt } from '../../../src-core/base/path';
import { PUZZLE_KINDS } from '../../../src-core/catalog/puzzles/list';
import { stageFields } from '../../../src-core/catalog/puzzles/shared/stage';
import { resolveVariant } from '../../../src-core/design/schema/shape';
import { stageName } from '../../../src-core/design/wording/in-words';
import { isRuleList } from '../../../src-core/design/wording/sentence';
import type { PuzzleKind } from '../../../src-core/model/kinds/puzzle-kind';
import { copyStage, removeStage } from '../../../src-core/studio/editing/stages';
import { show } from '../../app/navigation';
import { edit } from '../../document/document-store';
import {
  childrenOf,
  fieldAt,
  type FieldProps,
  itemsOf,
  useDraft,
  useProblems,
} from '../../forms/field-props';
import { Fields, isNested } from '../../forms/fields';
import { ItemActions } from '../../forms/item-actions';
import { ProblemNotes } from '../../forms/problem-notes';
import { STAGE_FIELDS } from '../../puzzles/list';
import { IconButton } from '../../widgets/icon-button';
import { ScreenHeading } from '../../widgets/screen-heading';

/** The puzzle's own tables come first, then its settings, and last what every stage has. */
function rankOf({ shape, path }: FieldProps, isMadeOfRules: boolean): number {
  if (isMadeOfRules && isRuleList(shape)) return 0;
  if (Object.hasOwn(stageFields, String(path.at(-1)))) return 2;
  const followsChoice = shape.hints.appliesWhen?.some((condition) => 'is' in condition);
  const isTable = shape.kind === 'list' ? isNested(shape) : shape.hints.insteadOf !== undefined;
  return isTable && !followsChoice ? 0 : 1;
}

export function StageScreen({ index }: { index: number }): ReactNode {
  const draft = useDraft();
  const stage = fieldAt(draft, ['stages', index]) as FieldProps;
  const problems = useProblems(stage.path);
  const stages = fieldAt(draft, ['stages']) as FieldProps<'list'>;
  const count = itemsOf(stages.value).length;
  if (index >= count) return <p className="empty">The box no longer has this stage.</p>;

  const puzzle = resolveVariant(stage.shape, stage.value);
  const puzzleName = String(valueAt(stage.value, ['puzzle']));
  const isMadeOfRules = ownValue<PuzzleKind>(PUZZLE_KINDS, puzzleName)?.isMadeOfRules === true;
  const copy = (): void => {
    edit(copyStage(draft, index));
    show({ name: 'stage', index: index + 1 });
  };
  const fields = childrenOf(stage)
    .filter(({ path }) => path.at(-1) !== 'cues')
    .sort((one, other) => rankOf(one, isMadeOfRules) - rankOf(other, isMadeOfRules));
  const StageField = ownValue(STAGE_FIELDS, puzzleName);
  return (
    <>
      <ScreenHeading title={`Stage ${index + 1}: ${stageName(draft, index)}`} help={puzzle.help}>
        <div className="item-actions">
          <IconButton
            label={`Copy stage ${index + 1}`}
            icon={Copy}
            isDisabled={count >= stages.shape.max}
            onPress={copy}
          />
        </div>
        <ItemActions
          name={`stage ${index + 1}`}
          list={['stages']}
          index={index}
          count={count}
          fewest={0}
          removal={() => removeStage(draft, index)}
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
