/** Where in a sketch each block goes, and what is said above it. */
import { RULE_SHAPE } from '../../design/wording/sentence';
import { lowerFirst } from '../../model/records/record-type';
import type { Block, Row } from '../records/encode';

/** In their order. A block may point only to those of its own chapter or an earlier one. */
export const CHAPTERS = {
  shared: 'Lamps that light together',
  parts: 'Parts and their pins',
  counters: 'Counters',
  steps: 'The steps that this box uses',
  before: 'Before a game',
  stage: 'Stage',
  order: 'The order of the stages',
  reward: 'The reward',
  rules: 'Rules of the whole box',
  around: 'Around the game',
  all: 'Putting it all together',
};

export const rankOf = (title: string): number => Object.values(CHAPTERS).indexOf(title.replace(/ \d+$/, ''));

export function chapterOf(block: Block): string {
  const [first, second] = block.path;
  if (block.kind === 'scalars' && block.isShared) return CHAPTERS.shared;
  if (block.name === 'anyOrder' || first === 'sides') return CHAPTERS.order;
  if (first === 'parts' || first === 'counters' || first === 'rules') return CHAPTERS[first];
  if (first === 'stages')
    return typeof second === 'number' ? `${CHAPTERS.stage} ${second + 1}` : CHAPTERS.order;
  if (first === 'owner' || first === 'lockOut' || first === 'timeLimit') return CHAPTERS.around;
  if (first === 'cues')
    return second === 'reward' || second === 'lowBattery' ? CHAPTERS.reward : CHAPTERS.before;
  return CHAPTERS.all;
}

export function describe({ shape, path, kind }: Block): string {
  const isPieceOfStep = (path.includes('cues') && path.at(-2) !== 'cues') || kind === 'text';
  return shape?.help && !isPieceOfStep ? `// ${shape.title}. ${shape.help}\n` : '';
}

/** Its steps come before the list of rules, so they are told what sets them off. */
export function describeRule({ cells }: Row, { path }: Block): string {
  const [when, ...others] = cells;
  const kind = lowerFirst(when?.value?.spelling.split('::')[1] ?? '');
  const title = RULE_SHAPE.kind === 'variant' ? RULE_SHAPE.variants[kind]?.title : '';
  const details = others.flatMap(({ field, value, block }) => {
    if (block?.kind === 'scalars')
      return block.values.length > 4 ? [] : block.values.map(({ spelling }) => spelling).join(' or ');
    if (field.kind !== 'scalar' || field.derive || !value || ['0', '{}'].includes(value.spelling)) return [];
    return field.cpp === 'Millis' ? `${value.spelling} ms` : value.spelling;
  });
  return `// Rule ${Number(path.at(-2)) + 1}. ${title}${details.length > 0 ? `: ${details.join(', ')}` : ''}.\n`;
}

export function legendOf(title: string, fields: Map<string, string>): string[] {
  const width = Math.max(...[...fields.keys()].map(({ length }) => length));
  return [`// ${title}`, ...[...fields].map(([name, about]) => `//   .${name.padEnd(width)}  ${about}`)];
}
