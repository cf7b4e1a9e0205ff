/** Makes a form from the schema, so that a new part or puzzle needs no form of its own. */
import './forms.css';
import { type ReactNode, useId } from 'react';
import { formatPath, isContainer } from '../../src-core/base/path';
import { describeDuration } from '../../src-core/base/wording';
import { resolveVariant, type Shape } from '../../src-core/design/schema/shape';
import { hasError } from '../../src-core/model/schema/problem';
import { isStepList } from '../../src-core/studio/cues/cue-steps';
import { CueEditor } from '../cues/cue-editor';
import { edit } from '../document/document-store';
import { CardList } from './card-list';
import { Control } from './controls/control';
import { childOf, type FieldProps, useIsShown, useProblems } from './field-props';
import { GroupSwitch } from './group-switch';
import { ProblemNotes } from './problem-notes';
import { RangeNote } from './range-note';
import { TableList } from './table-list';

/** From here on, nobody counts the noughts. */
const LONG_TIME_MS = 10_000;

export const isNested = (shape: Shape): boolean =>
  shape.kind === 'list' ? isNested(shape.item) : ['group', 'variant', 'named'].includes(shape.kind);

const isFlatGroup = (shape: Shape): boolean =>
  shape.kind === 'group' &&
  Object.values(shape.fields).every((field) => !isNested(field) && field.kind !== 'list');

/** The fields of a group that the owner can edit. */
export function childrenOf(field: FieldProps): FieldProps[] {
  const group = resolveVariant(field.shape, field.value);
  const names = group.kind === 'group' ? Object.keys(group.fields) : [];
  return names.flatMap((name) => childOf(field, name) ?? []).filter(({ shape }) => !shape.isHidden);
}

export function Fields({ of }: { of: FieldProps[] }): ReactNode {
  const isShown = useIsShown();
  return of
    .filter(({ path }) => isShown(path))
    .map((field) => {
      const Layout = isNested(field.shape) ? Section : Row;
      return <Layout key={field.path.at(-1)} {...field} />;
    });
}

function Row(field: FieldProps): ReactNode {
  const { shape, value, path } = field;
  const isLongTime =
    shape.kind === 'number' && shape.unit === 'ms' && typeof value === 'number' && value >= LONG_TIME_MS;
  const problems = useProblems(path, 'within');
  const helpId = useId();
  const aria = { 'aria-label': shape.title, 'aria-invalid': hasError(problems), 'aria-describedby': helpId };
  return (
    <div className="field" data-path={formatPath(path)}>
      <span className="field-title">{shape.title}</span>
      <Control {...field} aria={aria} />
      <div className="field-notes" id={helpId}>
        <p className="help">
          {isLongTime && <strong>{describeDuration(value)}. </strong>}
          {shape.help} <RangeNote shape={shape} prefix="Range: " />
        </p>
        <ProblemNotes problems={problems} />
      </div>
    </div>
  );
}

interface SectionProps extends FieldProps {
  /** In its heading. */
  tools?: ReactNode;
  /** In place of its plain contents. */
  children?: ReactNode;
}

export function Section({ tools, children, ...field }: SectionProps): ReactNode {
  const { title, help, isOptional } = field.shape;
  return (
    <section className="section" aria-label={title}>
      <header>
        <h2>{isOptional ? <GroupSwitch {...field} /> : title}</h2>
        <p className="help">{help}</p>
        {tools}
      </header>
      {(!isOptional || field.value !== undefined) && (children ?? <Contents {...field} />)}
    </section>
  );
}

/** A list or group, without its heading. */
export function Contents(field: FieldProps): ReactNode {
  const { shape, value, path } = field;
  const problems = useProblems(path);
  const List = isStepList(shape) ? CueEditor : CardList;
  return (
    <div className="contents" data-path={formatPath(path)}>
      <ProblemNotes problems={problems} />
      {!hasRightForm(field) ? (
        <StartAfresh {...field} />
      ) : shape.kind !== 'list' ? (
        <Fields of={childrenOf(field)} />
      ) : isFlatGroup(shape.item) ? (
        <TableList shape={shape} value={value} path={path} />
      ) : (
        <List shape={shape} value={value} path={path} renderItem={(item) => <Contents {...item} />} />
      )}
    </div>
  );
}

/** False where the file has, say, a number in place of a list, which no form can show or add to. */
export const hasRightForm = ({ shape, value }: FieldProps): boolean =>
  value === undefined || (isContainer(value) && Array.isArray(value) === (shape.kind === 'list'));

export function StartAfresh({ path }: FieldProps): ReactNode {
  return (
    <p className="empty">
      What the file has here cannot be shown.{' '}
      <button onClick={() => edit([{ path, value: undefined }])}>Remove it</button>
    </p>
  );
}
