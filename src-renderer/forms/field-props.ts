import { useShallow } from 'zustand/react/shallow';
import { formatPath, isContainer, isWithin, type Path, valueAt } from '../../src-core/base/path';
import { designShape } from '../../src-core/design/schema/design';
import { childShape, resolveVariant, type Shape, type ShapeOf } from '../../src-core/design/schema/shape';
import { hasError, type Problem } from '../../src-core/model/schema/problem';
import { applies } from '../../src-core/studio/editing/relevance';
import { useDocument } from '../document/document-store';

export interface FieldProps<Kind extends Shape['kind'] = Shape['kind']> {
  shape: ShapeOf<Kind>;
  /** The draft's value, or the default. It can be of any type, since the file may be wrong. */
  value: unknown;
  path: Path;
}

export interface ControlProps<Kind extends Shape['kind'] = Shape['kind']> extends FieldProps<Kind> {
  aria: { 'aria-label': string; 'aria-invalid': boolean; 'aria-describedby'?: string };
}

export function childOf({ shape, value, path }: FieldProps, step: string | number): FieldProps | undefined {
  const child = childShape(shape, value, step);
  return child && { shape: child, value: valueAt(value, [step]) ?? child.default, path: [...path, step] };
}

/** The fields of a group that the owner can edit. */
export function childrenOf(field: FieldProps): FieldProps[] {
  const group = resolveVariant(field.shape, field.value);
  const names = group.kind === 'group' ? Object.keys(group.fields) : [];
  return names.flatMap((name) => childOf(field, name) ?? []).filter(({ shape }) => !shape.isHidden);
}

/** False where the file has, say, a number in place of a list, which no form can show or add to. */
export const hasRightForm = ({ shape, value }: FieldProps): boolean =>
  value === undefined || (isContainer(value) && Array.isArray(value) === (shape.kind === 'list'));

export const useDraft = (): unknown => useDocument((state) => state.compiled.draft);

/** For what runs at a click, and not while the screen is drawn. */
export const draftNow = (): unknown => useDocument.getState().compiled.draft;

export function fieldAt(draft: unknown, path: Path): FieldProps | undefined {
  const root: FieldProps = { shape: designShape, value: draft, path: [] };
  return path.reduce<FieldProps | undefined>((field, step) => field && childOf(field, step), root);
}

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The problems at `path`, or with `'within'`, there and anywhere inside it. */
export function useProblems(path: Path, reach: 'at' | 'within' = 'at'): Problem[] {
  const matches = (problem: Problem): boolean =>
    reach === 'at' ? formatPath(problem.path) === formatPath(path) : isWithin(problem.path, path);
  return useDocument(useShallow((state) => state.compiled.problems.filter(matches)));
}

export const severityOf = (problems: Problem[]): Problem['severity'] | undefined =>
  hasError(problems) ? 'error' : problems[0]?.severity;

/** Tells whether a field belongs on the screen. One with a problem always does, so that it can be mended. */
export function useIsShown(): (path: Path) => boolean {
  const { draft, problems } = useDocument((state) => state.compiled);
  return (path) => applies(draft, path) || problems.some((problem) => isWithin(problem.path, path));
}

/** A value as the text of an input. */
export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
