/** Fills the record table with a design's values. The image and the sketch are both written from the result. */
import { formatPath, parsePath, type Path, valueAt } from '../../base/path';
import { endsOf } from '../../catalog/parts/roles';
import { asShown } from '../../design/box/as-shown';
import { type Design, designShape } from '../../design/schema/design';
import { stageIndexOf } from '../../design/schema/ids';
import { type Shape, shapeAt } from '../../design/schema/shape';
import { valuesOf } from '../../design/schema/values';
import { surroundingsOf } from '../../design/supply/surroundings';
import type { Surroundings } from '../../model/box/surroundings';
import { TO_START_OVER } from '../../model/cues/step';
import { constant } from '../../model/records/field-types';
import {
  type Family,
  type FieldType,
  type Named,
  type RecordType,
  type Scalar,
  type Source,
  type Spelled,
  upperFirst,
} from '../../model/records/record-type';
import type { Role } from '../../model/schema/role';
import { BUILT_IN_NAMES } from '../../model/text/values';
import { boxRecord } from './box-record';
import { blockName, Identifiers, roleConstant, sharedListName, wordsOf } from './identifiers';

export interface Tuning {
  path: Path;
  least: number;
  most: number;
}

export interface Cell {
  name: string;
  field: FieldType;
  /** A scalar's value. */
  value?: Spelled;
  tuning?: Tuning;
  /** What any other field points to. An empty list points to nothing. */
  block?: Block;
}

export interface Row {
  type: RecordType;
  family?: Family;
  cells: Cell[];
}

/** One variable of the sketch, and one piece of the image. */
export type Block = { name: string; path: Path; shape?: Shape } & (
  | { kind: 'rows'; of: RecordType | Family; rows: Row[]; isList: boolean }
  | { kind: 'scalars'; of: Scalar; values: Spelled[]; isShared: boolean }
  | { kind: 'text'; text: string }
  | { kind: 'ram'; cpp: string; count: number }
);

export interface Records {
  /** Each comes after those that it points to, so the box itself is last. */
  blocks: Block[];
  roles: Map<Role, Map<string, Spelled>>;
  /** The counters and dials as values, by their numbers. */
  ownValues: Map<number, Spelled>;
  /** What a sketch calls each key, lamp, counter and so on, in the order of their numbers. */
  names: Map<Named, string[]>;
}

/** A place in the design. */
interface Place {
  value: unknown;
  path: Path;
  shape?: Shape;
}

const ROOT_BLOCK = 'design';
const NAMED: Named[] = ['key', 'dial', 'lamp', 'voice', 'screen', 'lock', 'counter', 'stage'];

/** The design must have passed its checks. */
export function encodeRecords(design: Design): Records {
  return new Encoder(asShown(design));
}

const cellsOf = (block: Block): Cell[] =>
  block.kind === 'rows' ? block.rows.flatMap((row) => row.cells) : [];

export function tunablePathsOf({ blocks }: Records): Set<string> {
  return new Set(blocks.flatMap(cellsOf).flatMap(({ tuning }) => (tuning ? formatPath(tuning.path) : [])));
}

class Encoder implements Records {
  readonly blocks: Block[] = [];
  readonly roles = new Map<Role, Map<string, Spelled>>();
  readonly ownValues = new Map<number, Spelled>();
  readonly names = new Map<Named, string[]>(NAMED.map((kind) => [kind, []]));
  private readonly identifiers = new Identifiers();
  private readonly sharedLists = new Map<string, Block>();

  private readonly box: Surroundings;

  constructor(design: Design) {
    this.box = surroundingsOf(design);
    for (const { name, role } of endsOf(design.parts)) {
      const numbers = this.roles.get(role) ?? new Map<string, Spelled>();
      numbers.set(name, { number: numbers.size, spelling: this.name(role, name) });
      this.roles.set(role, numbers);
    }
    for (const { name, kind, number } of valuesOf(design).values()) {
      if (kind === 'builtIn') continue;
      const spelling = kind === 'dial' ? this.numberOf(kind, name).spelling : this.name(kind, name);
      this.ownValues.set(number, { number, spelling });
    }
    design.stages.forEach(({ name }, index) =>
      this.name('stage', wordsOf(name ?? '').join(' ') || `${index + 1}`),
    );
    const rows = [this.row(boxRecord, { value: design, path: [], shape: designShape })];
    this.blocks.push({ kind: 'rows', name: ROOT_BLOCK, path: [], of: boxRecord, rows, isList: false });
  }

  private name(kind: Named, name: string): string {
    const spelling = this.identifiers.claim(roleConstant(kind, name));
    this.names.get(kind)?.push(spelling);
    return spelling;
  }

  private row(of: RecordType | Family, place: Place, member?: string): Row {
    const type = of.kind === 'record' ? of : of.members()[member ?? of.memberFor(place.value)];
    if (!type) throw new TypeError(`No record is known for ${formatPath(place.path)}.`);
    const cells = Object.entries(type.fields).map(([name, field]) => this.cell(name, field, place));
    return { type, family: of.kind === 'family' ? of : undefined, cells };
  }

  private cell(name: string, field: FieldType, owner: Place): Cell {
    const from = typeof field.from === 'function' ? field.from(owner.value) : field.from;
    const found = within(owner, from === '' ? [] : parsePath(from ?? name));
    const place = field.derive
      ? { ...found, value: field.derive(owner.value, String(owner.path.at(-1)), this.box) }
      : found;
    const cell = { name, field };
    if (field.kind !== 'scalar') return { ...cell, block: this.block(name, field, place) };

    const { shape, path, value } = place;
    const range = shape?.kind === 'number' ? shape : undefined;
    const scale = 10 ** (range?.decimals ?? 0);
    // The link knows only the numbers that the design itself has.
    const isTunable =
      field.isTunable && range && typeof value === 'number' && typeof found.value === 'number';
    return {
      ...cell,
      value: field.encode(this.sourceOf(value, range?.decimals)),
      tuning: isTunable ? { path, least: range.min * scale, most: range.max * scale } : undefined,
    };
  }

  private block(
    fieldName: string,
    field: Exclude<FieldType, { kind: 'scalar' }>,
    place: Place,
  ): Block | undefined {
    const { value, path, shape } = place;
    if (value === undefined) return undefined;
    const named = (name = blockName(path)): Pick<Block, 'name' | 'path' | 'shape'> => ({
      name: this.identifiers.claim(name),
      path,
      shape,
    });

    if (field.kind === 'text') return this.add({ kind: 'text', text: value as string, ...named() });
    if (field.kind === 'ram') {
      const count = value as number;
      return count > 0 ? this.add({ kind: 'ram', cpp: field.cpp, count, ...named() }) : undefined;
    }
    if (field.kind === 'pointer') {
      const rows = [this.row(field.item, place, field.member)];
      const name = blockName(field.from === '' ? [...path, fieldName] : path);
      return this.add({ kind: 'rows', of: field.item, rows, isList: false, ...named(name) });
    }

    const { item, isShared = false } = field;
    const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value as object);
    const items = steps.map((step) => within(place, [step]));
    if (items.length === 0) return undefined;
    if (item.kind !== 'scalar') {
      const rows = items.map((each) => this.row(item, each));
      return this.add({ kind: 'rows', of: item, rows, isList: true, ...named() });
    }

    const values = items.map((each) => item.encode(this.sourceOf(each.value)));
    if (!isShared) return this.add({ kind: 'scalars', of: item, values, isShared, ...named() });
    const key = values.map(({ spelling }) => spelling).join();
    const block =
      this.sharedLists.get(key) ??
      this.add({ kind: 'scalars', of: item, values, isShared, ...named(sharedListName(value as string[])) });
    this.sharedLists.set(key, block);
    return block;
  }

  private add(block: Block): Block {
    this.blocks.push(block);
    return block;
  }

  private sourceOf(value: unknown, decimals = 0): Source {
    const { numberOf, numberOfValue, numberOfStage } = this;
    return { value, decimals, board: this.box.board, numberOf, numberOfValue, numberOfStage };
  }

  private readonly numberOfValue = (name: string): Spelled => {
    const number = this.box.numberOfValue(name);
    if (number === undefined) throw new TypeError(`The design has no value "${name}".`);
    return (
      this.ownValues.get(number) ?? { number, spelling: `Value::${upperFirst(BUILT_IN_NAMES[number] ?? '')}` }
    );
  };

  private readonly numberOfStage = (id: string): Spelled => {
    const design = this.box.design as Design;
    const number = stageIndexOf(design, id);
    if (number === undefined && id === TO_START_OVER) return constant('START_OVER');
    if (number === undefined) throw new TypeError(`The design has no stage "${id}".`);
    const spelling = this.names.get('stage')?.[number];
    return spelling ? { number, spelling } : constant('THE_REWARD');
  };

  private readonly numberOf = (role: Role, name: string): Spelled => {
    const spelled = this.roles.get(role)?.get(name);
    if (!spelled) throw new TypeError(`The design has no ${role} "${name}".`);
    return spelled;
  };
}

function within({ value, path, shape }: Place, steps: Path): Place {
  return {
    value: valueAt(value, steps),
    path: [...path, ...steps],
    shape: shape && shapeAt(shape, value, steps),
  };
}
