/** Steps as sentences, with those inside an `if` or a repeat indented under it. */
import './sentences.css';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPath, isWithin, type Path } from '../../src-core/base/path';
import { innerListsOf, itemsIn } from '../../src-core/design/wording/in-words';
import { sentenceOf, STEP_SHAPE, waysOf } from '../../src-core/design/wording/sentence';
import type { Problem } from '../../src-core/model/schema/problem';
import { branchOffers, chainedStepOf } from '../../src-core/studio/rules/branches';
import { placeAfter } from '../../src-core/studio/rules/moving';
import { goToField } from '../app/navigation';
import { edit } from '../document/document-store';
import {
  childrenOf,
  type FieldProps,
  hasRightForm,
  itemsOf,
  severityOf,
  useIsShown,
  useProblems,
} from '../forms/field-props';
import { ProblemNotes } from '../forms/problem-notes';
import { StartAfresh } from '../forms/start-afresh';
import { RemoveButton } from '../widgets/remove-button';
import { AddStepMenu } from './add-step-menu';
import { useDropTarget } from './dragging';
import { Line } from './line';
import type { Options } from './picker';
import { foldsOut } from './slot';
import { isUnfolded, unfold, useUnfolding } from './unfolding';

export interface Surroundings {
  /** The cue, or the list of rules. */
  root: Path;
  /** The form for what a step's sentence has no room for. */
  renderFields: (fields: FieldProps[]) => ReactNode;
}

type StepList = FieldProps<'list'>;

/** Numbers the steps of a list, as "2" or, inside the second step, as "2.1". */
type Numbering = (index: number) => string;

interface ListProps extends Surroundings {
  list: StepList;
  numberOf?: Numbering;
}

export function Steps({ list, numberOf = (index) => String(index + 1), ...around }: ListProps): ReactNode {
  return itemsIn(list).map((step, index) => (
    <Step key={index} step={step} number={numberOf(index)} {...around} />
  ));
}

/** The row of buttons that ends a list. A step that is dropped on it comes last. */
export function ListFoot({ list, children }: { list: StepList; children: ReactNode }): ReactNode {
  const dropTarget = useDropTarget(STEP_SHAPE, { before: [...list.path, itemsOf(list.value).length] });
  return (
    <div className="add-buttons list-foot" {...dropTarget}>
      {children}
    </div>
  );
}

/** Those of a step or a rule itself, and not of the steps in it. */
export function useOwnProblems(item: FieldProps): Problem[] {
  const lists = innerListsOf(item);
  return useProblems(item.path, 'within').filter(
    ({ path }) => !lists.some((list) => isWithin(path, list.path)),
  );
}

interface StepProps extends Surroundings {
  step: FieldProps;
  number: string;
}

function Step(props: StepProps): ReactNode {
  const { step } = props;
  const blockEnd = useDropTarget(STEP_SHAPE, { after: placeAfter(step.path) });
  if (innerListsOf(step).length === 0) return <PlainStep {...props} />;
  return (
    <div className="step-block">
      <Branch {...props} placeAbove={step.path} />
      <div className="block-end" {...blockEnd} />
    </div>
  );
}

/** The fields that its sentence cannot change in any of its forms, or has a problem with and does not show. */
function useUnsaidFields(step: FieldProps, problems: Problem[]): FieldProps[] {
  const isShown = useIsShown();
  const said = sentenceOf(step)?.fields ?? [];
  const ways = waysOf(step);
  const inner = innerListsOf(step).map(({ path }) => path.at(-1));
  return childrenOf(step).filter(({ shape, path }) => {
    const name = String(path.at(-1));
    if (inner.includes(name) || !isShown(path)) return false;
    const isAtFault = problems.some((problem) => isWithin(problem.path, path));
    const saying = ways.filter(({ fields }) => fields.includes(name));
    // No other way to put it would leave such a one out again.
    const cannotBeUnset = shape.isOptional && saying.length === ways.length;
    return foldsOut(shape) || saying.length === 0 || cannotBeUnset || (isAtFault && !said.includes(name));
  });
}

function PlainStep({ step, number, root, renderFields }: StepProps): ReactNode {
  const { path } = step;
  const name = `step ${number}`;
  const problems = useOwnProblems(step);
  const hasDetails = useUnsaidFields(step, problems).length > 0;
  const showsDetails = useUnfolding((state) => isUnfolded(path, state)) && hasDetails;
  const dropTarget = useDropTarget(STEP_SHAPE, { before: path, after: placeAfter(path) });
  const fields = showsDetails ? childrenOf(step) : [];
  fields.sort((one, other) => Number(foldsOut(other.shape)) - Number(foldsOut(one.shape)));
  const isInDetails = (problem: Problem): boolean =>
    fields.some((field) => isWithin(problem.path, field.path));
  return (
    <div
      className="step"
      role="group"
      aria-label={name}
      data-path={formatPath(path)}
      data-severity={severityOf(problems)}
    >
      <Line item={step} name={name} root={root} dropTarget={dropTarget}>
        {hasDetails && (
          <button
            className="quiet icon"
            aria-label={`Details of ${name}`}
            aria-expanded={showsDetails}
            onClick={() => unfold(showsDetails ? undefined : path)}
          >
            <ChevronDown />
          </button>
        )}
      </Line>
      <ProblemNotes problems={problems.filter((problem) => !isInDetails(problem))} />
      {showsDetails && <div className="step-details contents">{renderFields(fields)}</div>}
    </div>
  );
}

interface BranchProps extends StepProps {
  lead?: string;
  /** Where a step lands that is dropped just above its line. */
  placeAbove: Path;
}

/** A step that holds others. An `if` that is all of another's `else` goes on beneath that one, and not inside it. */
function Branch({ step, number, lead, placeAbove, ...around }: BranchProps): ReactNode {
  const name = `step ${number}`;
  const problems = useOwnProblems(step);
  const unsaid = useUnsaidFields(step, problems);
  const [steps, otherwise] = innerListsOf(step) as [StepList, StepList?];
  const dropTarget = useDropTarget(STEP_SHAPE, { before: placeAbove, after: [...steps.path, 0] });
  const count = itemsOf(steps.value).length;
  const endOfSteps = [...steps.path, count];
  const numberFrom = (first: number) => (index: number) => `${number}.${first + index}`;
  const chained = chainedStepOf(step);
  const branches: Options = {
    heading: 'Another branch',
    options: branchOffers(step).map(({ label, about, edits, path }) => ({
      label,
      about,
      pick() {
        edit(edits);
        goToField(path);
      },
    })),
  };
  return (
    <div
      className="branch"
      role="group"
      aria-label={name}
      data-path={formatPath(step.path)}
      data-severity={severityOf(problems)}
    >
      <Line item={step} name={name} root={around.root} lead={lead} dropTarget={dropTarget}>
        <AddStepMenu list={steps} holder={name} more={branches} />
      </Line>
      <ProblemNotes
        problems={problems.filter(({ path }) => !unsaid.some((field) => isWithin(path, field.path)))}
      />
      {unsaid.length > 0 && <div className="step-details contents">{around.renderFields(unsaid)}</div>}
      <InnerSteps list={steps} numberOf={numberFrom(1)} {...around} />
      {chained ? (
        <Branch
          step={chained}
          number={numberFrom(count + 1)(0)}
          lead="otherwise, "
          placeAbove={endOfSteps}
          {...around}
        />
      ) : (
        otherwise?.value !== undefined && (
          <>
            <OtherwiseLine list={otherwise} holder={name} placeAbove={endOfSteps} />
            <InnerSteps list={otherwise} numberOf={numberFrom(count + 1)} {...around} />
          </>
        )
      )}
    </div>
  );
}

function OtherwiseLine({
  list,
  holder,
  placeAbove,
}: {
  list: StepList;
  holder: string;
  placeAbove: Path;
}): ReactNode {
  const name = `the “otherwise” of ${holder}`;
  const dropTarget = useDropTarget(STEP_SHAPE, { before: placeAbove, after: [...list.path, 0] });
  return (
    <div className="line otherwise" {...dropTarget}>
      <div className="sentence">Otherwise</div>
      <div className="line-tools">
        <RemoveButton name={name} onRemove={() => edit([{ path: list.path, value: undefined }])} />
      </div>
      <div className="line-button">
        <AddStepMenu list={list} holder={name} />
      </div>
    </div>
  );
}

/** Without a `foot` of its own, it has one only while it is empty. */
export function InnerSteps({ foot, ...props }: ListProps & { foot?: ReactNode }): ReactNode {
  const { list } = props;
  const problems = useProblems(list.path);
  const buttons = foot ?? (itemsOf(list.value).length === 0 && <AddStepMenu list={list} />);
  return (
    <div className="inner-steps" data-path={formatPath(list.path)}>
      <ProblemNotes problems={problems} />
      <Steps {...props} />
      {hasRightForm(list) ? buttons && <ListFoot list={list}>{buttons}</ListFoot> : <StartAfresh {...list} />}
    </div>
  );
}
