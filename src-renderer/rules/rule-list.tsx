import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPath } from '../../src-core/base/path';
import { innerListsOf, itemsIn } from '../../src-core/design/wording/in-words';
import { STEP_SHAPE } from '../../src-core/design/wording/sentence';
import { placeAfter } from '../../src-core/studio/rules/moving';
import { lackFor, newItem } from '../../src-core/studio/rules/new-step';
import { StockMenu } from '../cues/stock-menu';
import { kindsOf } from '../forms/add-buttons';
import { type FieldProps, severityOf, useDraft } from '../forms/field-props';
import { ProblemNotes } from '../forms/problem-notes';
import { AddStepMenu } from './add-step-menu';
import { addItem, pasteOffer } from './adding';
import { useDropTarget } from './dragging';
import { Line } from './line';
import { type Options, Picker } from './picker';
import { InnerSteps, type Surroundings, useOwnProblems } from './steps';

/** The rules of a stage, or of the box. */
export function RuleList({
  renderFields,
  ...list
}: FieldProps<'list'> & Pick<Surroundings, 'renderFields'>): ReactNode {
  const draft = useDraft();
  const rules = itemsIn(list);
  const place = [...list.path, rules.length];
  const offers = (): Options[] => [
    ...pasteOffer(list, place),
    {
      options: kindsOf(list.shape.item).map(([, kind]) => {
        const lack = lackFor(draft, kind);
        const pick = (): void => addItem(list, newItem(draft, kind, place), place);
        return { label: kind.title, about: lack ?? kind.help, pick: lack ? undefined : pick };
      }),
    },
  ];
  return (
    <>
      {rules.map((rule, index) => (
        <Rule
          key={index}
          rule={rule}
          name={`rule ${index + 1}`}
          root={list.path}
          renderFields={renderFields}
        />
      ))}
      <div className="add-buttons">
        <Picker
          className="small"
          label="Add Rule"
          isDisabled={rules.length >= list.shape.max}
          sections={offers}
        >
          <Plus /> Rule
        </Picker>
      </div>
    </>
  );
}

function Rule({ rule, name, ...around }: Surroundings & { rule: FieldProps; name: string }): ReactNode {
  const { shape, path } = rule;
  const problems = useOwnProblems(rule);
  const [steps] = innerListsOf(rule) as FieldProps<'list'>[];
  const forRules = useDropTarget(shape, { before: path, after: placeAfter(path) });
  const forSteps = useDropTarget(STEP_SHAPE, { after: steps && [...steps.path, 0] });
  return (
    <div
      className="rule"
      role="group"
      aria-label={name}
      data-path={formatPath(path)}
      data-severity={severityOf(problems)}
      {...forRules}
    >
      <Line item={rule} name={name} root={around.root} dropTarget={forSteps} />
      <ProblemNotes problems={problems} />
      {steps && (
        <InnerSteps
          list={steps}
          {...around}
          foot={
            <>
              <AddStepMenu list={steps} />
              <StockMenu onAdd={(step) => addItem(steps, step)} />
            </>
          }
        />
      )}
    </div>
  );
}
