/** C++ names for the sketch. Each has a fixed part, so that no name of the owner's can be a keyword or macro. */
import type { Path } from '../../base/path';
import { type Named, upperFirst } from '../../model/records/record-type';

/** The plain letters and digits of a name, split where a person would. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss');
  return plain.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? [];
}

/** A name in another script has no words, and must still differ from a bare KEY. */
export function roleConstant(role: Named, name: string): string {
  const words = wordsOf(name.replace(/\*$/, 'Star').replace(/#$/, 'Hash'));
  return `${role}_${words.join('_') || 'part'}`.toUpperCase();
}

export function sharedListName(lamps: readonly string[]): string {
  const [first = '', second] = lamps.map((lamp) => wordsOf(lamp).map(upperFirst).join(''));
  if (lamps.length > 2) return `groupOf${lamps.length}Lamps`;
  return second === undefined ? `just${first}` : `both${first}And${second}`;
}

/** `stages.0.cues.failed.0.notes` is `stage1FailedStep1Notes`. */
export function blockName(path: Path): string {
  const isInSteps = (index: number): boolean =>
    path.slice(0, index).some((key) => key === 'cues' || key === 'steps');
  const words = path.flatMap((step, index) => {
    const isIndexed = typeof path[index + 1] === 'number';
    if (typeof step === 'number') return [`${isInSteps(index) ? 'Step' : ''}${step + 1}`];
    if (step === 'cues' || (step === 'steps' && isIndexed)) return [];
    return wordsOf(isIndexed && !isInSteps(index) ? step.replace(/s$/, '') : step);
  });
  // A part's own name could be anything, so it never comes first.
  const name = words.map((word, index) => (index > 0 ? upperFirst(word) : word)).join('');
  return path.at(-2) === 'cues' ? `${name}Cue` : name;
}

export class Identifiers {
  private readonly taken = new Set<string>();
  private readonly nextNumbers = new Map<string, number>();

  /** `wanted`, with a number after it if that is taken. */
  claim(wanted: string): string {
    let name = wanted;
    let number = this.nextNumbers.get(wanted) ?? 2;
    while (this.taken.has(name)) name = `${wanted}_${number++}`;
    this.nextNumbers.set(wanted, number);
    this.taken.add(name);
    return name;
  }
}
