/** A struct that C++ and TypeScript share. It is described here, and its C++ is generated. */
import { littleEndian, numberAt, signedNumberAt } from '../../base/bytes';

/** What a compiler's layout depends on. */
export interface Target {
  /** Of a pointer in a record. */
  pointerBytes: number;
  /** A number or pointer lies at a multiple of its size, or of this if that is less. */
  alignment: number;
}

/** What is sent or stored has no gaps and no pointers, so that its bytes are the same on every chip. */
const UNALIGNED: Target = { pointerBytes: 0, alignment: 1 };

export interface Room {
  bytes: number;
  alignment: number;
}

export const roomForNumber = (bytes: number, { alignment }: Target): Room => ({
  bytes,
  alignment: Math.min(bytes, alignment),
});

export const roundUp = (offset: number, alignment: number): number =>
  Math.ceil(offset / alignment) * alignment;

/** One after the other, as the members of a struct. */
export function lineUp(members: readonly Room[]): Room & { offsets: number[] } {
  const alignment = Math.max(1, ...members.map((member) => member.alignment));
  let end = 0;
  const offsets = members.map((member) => {
    const offset = roundUp(end, member.alignment);
    end = offset + member.bytes;
    return offset;
  });
  return { bytes: roundUp(end, alignment), alignment, offsets };
}

export interface NumberField {
  cpp: string;
  bytes: 1 | 2 | 4 | 'pointer';
  isSigned?: boolean;
  about?: string;
}

export const uint = (bytes: 1 | 2 | 4, about?: string): NumberField => ({
  cpp: `uint${8 * bytes}_t`,
  bytes,
  about,
});
export const int = (bytes: 2 | 4, about?: string): NumberField => ({
  cpp: `int${8 * bytes}_t`,
  bytes,
  isSigned: true,
  about,
});
/** An enum or a bool. */
export const byteOf = (cpp: string, about?: string): NumberField => ({ cpp, bytes: 1, about });
export const pointerTo = (cpp: string, about?: string): NumberField => ({
  cpp: `const ${cpp}*`,
  bytes: 'pointer',
  about,
});

export interface Fields {
  [name: string]: NumberField | Struct;
}

export type Values<Of extends Fields> = {
  [Name in keyof Of]: Of[Name] extends Struct<infer Inner> ? Values<Inner> : number;
};

export class Struct<Of extends Fields = Fields> implements Room {
  readonly bytes: number;
  readonly alignment: number;
  /** In their order. */
  readonly members: { name: string; field: NumberField | Struct; offset: number; bytes: number }[];

  constructor(
    readonly name: string,
    readonly about: string,
    readonly fields: Of,
    target = UNALIGNED,
  ) {
    const roomOf = (field: NumberField | Struct): Room =>
      field instanceof Struct
        ? field
        : roomForNumber(field.bytes === 'pointer' ? target.pointerBytes : field.bytes, target);
    const { bytes, alignment, offsets } = lineUp(Object.values(fields).map(roomOf));
    this.bytes = bytes;
    this.alignment = alignment;
    this.members = Object.entries(fields).map(([name, field], index) => ({
      name,
      field,
      offset: offsets[index] ?? 0,
      bytes: roomOf(field).bytes,
    }));
  }

  placeOf(name: keyof Of & string): { offset: number; bytes: number } {
    return this.members.find((member) => member.name === name) as Struct['members'][number];
  }

  /** Past their end, the bytes read as zeros. */
  read(data: Uint8Array, start = 0): Values<Of> {
    const values: Record<string, unknown> = {};
    for (const { name, field, offset, bytes } of this.members) {
      if (field instanceof Struct) values[name] = field.read(data, start + offset);
      else values[name] = (field.isSigned ? signedNumberAt : numberAt)(data, start + offset, bytes);
    }
    return values as Values<Of>;
  }

  /** As many whole ones as there are from `start` on. */
  readAll(data: Uint8Array, start = 0): Values<Of>[] {
    const length = Math.floor((data.length - start) / this.bytes);
    return Array.from({ length }, (_, index) => this.read(data, start + index * this.bytes));
  }

  /** For a struct of numbers alone. */
  write(values: Record<keyof Of, number>): number[] {
    const data = Array<number>(this.bytes).fill(0);
    for (const { name, offset, bytes } of this.members)
      data.splice(offset, bytes, ...littleEndian(values[name] ?? 0, bytes));
    return data;
  }
}
