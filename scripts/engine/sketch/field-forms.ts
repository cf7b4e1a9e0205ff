/** The C++ by which a piece of a sketch holds each kind of field, and has it set. */
import { enumOf, type PieceField, recordsIn } from '../../../src-core/build/sketch/pieces';
import type { Family, FieldType, RecordType, Scalar } from '../../../src-core/model/records/record-type';

export interface Form {
  type: string;
  /** What it holds when it is left out. */
  usual: string;
  /** Each setter's template line, its parameter, and what it makes of that. */
  setters: [template: string, parameter: string, converted: string][];
}

/** A name that a part has for itself, where any other field refers to one. */
export const isOwnName = (field: PieceField, isPart: boolean): boolean =>
  isPart && field.field.kind === 'scalar' && field.names !== undefined && field.names !== 'pin';

/** What a pointer or a list holds, as a sketch writes it. */
export const innerOf = (field: FieldType & { item: unknown }): RecordType | Family =>
  ('member' in field && field.member ? recordsIn(field)[0] : field.item) as RecordType | Family;

/** Numbers are held wide, so that one that is too large is refused and not cut. */
function scalarType({ cpp, enumerators }: Scalar, names: PieceField['names']): string {
  if (names) return names === 'pin' ? 'uint8_t' : enumOf(names);
  if (cpp === 'Operand') return 'engine::Operand';
  if (enumerators ?? ['bool', 'Value', 'Millis'].includes(cpp)) return cpp;
  return cpp.startsWith('int') ? 'int32_t' : 'uint32_t';
}

function scalarForm(piece: PieceField, field: Scalar, isPart: boolean): Form {
  const { names, usual, isRequired } = piece;
  const type = scalarType(field, names);
  const spelling = usual?.spelling ?? '{}';
  const byTemplate = (converter: string): Form['setters'] => [
    ['template <class T> ', 'T to', `making::${converter}(to)`],
  ];
  if (names && names !== 'pin') {
    const isNeeded = isRequired || isOwnName(piece, isPart);
    return { type, usual: `${type}(${isNeeded ? 'NONE' : spelling})`, setters: byTemplate(`named<${type}>`) };
  }
  if (field.cpp === 'Value')
    return { type, usual: spelling === '{}' ? 'Value()' : spelling, setters: byTemplate('valueNamed') };
  if (field.cpp === 'Operand') return { type, usual: `engine::${spelling}`, setters: byTemplate('operand') };
  return {
    type,
    // This header may be read without Arduino's names for pins.
    usual: names && spelling !== 'NONE' ? String(usual?.number) : spelling,
    setters: [['', type === 'bool' ? 'bool to = true' : `${type} to`, 'to']],
  };
}

function fewOf(item: string): Form {
  const type = item === 'TextPiece' ? 'making::Text' : `making::Few<${item}>`;
  return {
    type,
    usual: `making::few<${item}>()`,
    setters: [['template <class... T> ', 'const T&... to', `making::few<${item}>(to...)`]],
  };
}

export function formOf(piece: PieceField, isPart: boolean): Form {
  const { field } = piece;
  if (field.kind === 'scalar') return scalarForm(piece, field, isPart);
  if (!('item' in field)) return fewOf('TextPiece');
  if (field.item.kind === 'scalar') return fewOf(scalarType(field.item, piece.names));

  const inner = innerOf(field).name;
  if (field.kind === 'pointer') {
    const type = `making::Optional<${inner}>`;
    return {
      type,
      usual: `${type}{false, ${inner}()}`,
      setters: [['', `const ${inner}& to`, `${type}{true, to}`]],
    };
  }
  const type = `making::Span<${inner}>`;
  return {
    type,
    usual: `${type}()`,
    setters: [
      ['template <size_t n> ', `const ${inner} (&to)[n]`, 'making::spanOf(to)'],
      ['', `${type} to`, 'to'],
    ],
  };
}
