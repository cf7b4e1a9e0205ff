/** The schema as plain data, for forms, messages and anything else that walks a design. */
import { z } from 'zod';
import { isContainer, type Path, valueAt } from '../../base/path';
import type { FieldMeta, Referent } from '../../model/schema/fields';
import type { FormHints } from '../../model/schema/form-hints';
import type { Role } from '../../model/schema/role';

interface Common {
  title: string;
  help: string;
  /** May be left out, and then has no value at all. */
  isOptional: boolean;
  isHidden: boolean;
  default?: unknown;
  suggested?: unknown;
  /** The options of a choice, or the words that may stand in for a number or part, with their labels. */
  labels: Record<string, string>;
  hints: FormHints;
}

type Particular =
  | { kind: 'number'; min: number; max: number; decimals: number; unit: string; takesValue: boolean }
  | { kind: 'text' | 'morse'; maxLength: number }
  | { kind: 'choice' | 'flag' | 'pin' | 'color' | 'constant' }
  | { kind: 'part'; role: Role }
  | { kind: 'reference'; to: Referent }
  | { kind: 'list'; item: Shape; min: number; max: number }
  | { kind: 'group'; fields: Record<string, Shape> }
  /** Items under names of the owner's choosing. */
  | { kind: 'named'; item: Shape }
  /** One of several groups, told apart by the field `tag`. */
  | { kind: 'variant'; tag: string; variants: Record<string, Shape> };

export type Shape = Common & Particular;
export type ShapeOf<Kind extends Shape['kind']> = Shape & { kind: Kind };

const known = new Map<z.core.$ZodType, Shape>();

export function shapeOf(schema: z.core.$ZodType): Shape {
  const found = known.get(schema);
  if (found) return found;
  // Steps hold steps, so a shape is on file before its insides are worked out.
  const shape = {} as Shape;
  known.set(schema, shape);

  const hasDefault = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  const inner = hasDefault || schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  const meta = (z.globalRegistry.get(inner) ?? {}) as FieldMeta;
  const common: Common = {
    title: meta.title ?? '',
    help: meta.description ?? '',
    isOptional: schema instanceof z.ZodOptional,
    isHidden: meta.hidden ?? inner instanceof z.ZodLiteral,
    default: hasDefault ? schema.def.defaultValue : undefined,
    suggested: inner instanceof z.ZodLiteral ? inner.value : meta.suggested,
    labels: meta.labels ?? {},
    hints: { ...meta.hints, ...(z.globalRegistry.get(schema) as FieldMeta | undefined)?.hints },
  };
  return Object.assign(shape, common, particulars(inner, meta));
}

function particulars(schema: z.core.$ZodType, meta: FieldMeta): Particular {
  if (meta.role) return { kind: 'part', role: meta.role };
  if (meta.refersTo) return { kind: 'reference', to: meta.refersTo };
  if (meta.widget === 'pin' || meta.widget === 'color') return { kind: meta.widget };
  if (schema instanceof z.ZodLiteral) return { kind: 'constant' };
  if (schema instanceof z.ZodEnum) return { kind: 'choice' };
  if (schema instanceof z.ZodBoolean) return { kind: 'flag' };
  if (schema instanceof z.ZodRecord) return { kind: 'named', item: shapeOf(schema.valueType) };
  if (schema instanceof z.ZodString) {
    return { kind: meta.widget === 'morse' ? 'morse' : 'text', maxLength: schema.maxLength ?? Infinity };
  }
  if (schema instanceof z.ZodNumber) {
    const { minValue, maxValue } = schema;
    const decimals = schema.format === 'safeint' ? 0 : 1;
    const { unit = '', takesValue = false } = meta;
    return { kind: 'number', min: minValue ?? 0, max: maxValue ?? Infinity, decimals, unit, takesValue };
  }
  if (schema instanceof z.ZodArray) {
    const checks = (schema.def.checks ?? []).map((check) => check._zod.def);
    const { minimum = 0, maximum = Infinity } = Object.assign({}, ...checks) as Record<string, number>;
    return { kind: 'list', item: shapeOf(schema.element), min: minimum, max: maximum };
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape);
    return {
      kind: 'group',
      fields: Object.fromEntries(fields.map(([name, field]) => [name, shapeOf(field)])),
    };
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const variants = (schema.options as z.ZodObject[]).map((option): [string, Shape] => [
      String((option.shape[tag] as z.ZodLiteral).value),
      shapeOf(option),
    ]);
    return { kind: 'variant', tag, variants: Object.fromEntries(variants) };
  }
  if (schema instanceof z.ZodUnion && schema.options[0]) return particulars(schema.options[0], meta);
  throw new TypeError(`No form is known for a schema of type ${schema._zod.def.type}.`);
}

/** The group that `value` is, where `shape` is a variant and the value's tag is a known one. */
export function resolveVariant(shape: Shape, value: unknown): Shape {
  if (shape.kind !== 'variant') return shape;
  return (valueAt(shape.variants, [String(valueAt(value, [shape.tag]))]) as Shape | undefined) ?? shape;
}

export function childShape(shape: Shape, value: unknown, step: string | number): Shape | undefined {
  const resolved = resolveVariant(shape, value);
  if (resolved.kind === 'list' || resolved.kind === 'named') return resolved.item;
  return resolved.kind === 'group' ? (valueAt(resolved.fields, [step]) as Shape | undefined) : undefined;
}

export function shapeAt(shape: Shape, value: unknown, [step, ...rest]: Path): Shape | undefined {
  if (step === undefined) return shape;
  const child = childShape(shape, value, step);
  return child && shapeAt(child, valueAt(value, [step]) ?? child.default, rest);
}

export interface Field {
  shape: Shape;
  value: unknown;
  path: Path;
}

/** `value` and everything in it that the schema knows, outermost first. */
export function* fieldsIn(shape: Shape, value: unknown, path: Path = []): Generator<Field> {
  yield { shape, value, path };
  if (!isContainer(value)) return;
  for (const step of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const child = childShape(shape, value, step);
    if (child && value[step] !== undefined) yield* fieldsIn(child, value[step], [...path, step]);
  }
}
