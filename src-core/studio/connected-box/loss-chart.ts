/** The play log's losses as rows of a chart. */
import { valueAt } from '../../base/path';
import { sum } from '../../base/sum';
import type { Design } from '../../design/schema/design';
import type { PlayLog } from '../../run/link/play-log';
import { stageTitle } from './box-words';

/** The box counts no further. */
const LAST_LEVEL = 255;
/** Beyond this, a level where nobody lost gets no row. */
const MOST_EMPTY_LEVELS = 15;

export interface LossRow {
  label: string;
  /** From 0. */
  level: number;
  count: number;
}

export interface StageLosses {
  title: string;
  /** From 0. */
  stage: number;
  rows: LossRow[];
}

export interface LossChart {
  stages: StageLosses[];
  total: number;
  /** In a stage that the box no longer has, or with no room left to note the place. */
  unplaced: number;
  /** The place with more losses than any other. */
  worst?: LossRow & Omit<StageLosses, 'rows'>;
}

const sumOf = (items: { count: number }[]): number => sum(items.map(({ count }) => count));

export function lossChartOf({ losses, otherLosses }: PlayLog, design: Design | undefined): LossChart {
  const stages = (design?.stages ?? []).map((settings, stage): StageLosses => {
    const own = losses.filter((loss) => loss.stage === stage);
    const table = valueAt(settings, ['levels']);
    const known = Math.max(Array.isArray(table) ? table.length : 0, ...own.map(({ level }) => level + 1), 1);
    const rows = Array.from({ length: known }, (_, level) => ({
      label: labelOf(level, table !== undefined),
      level,
      count: sumOf(own.filter((loss) => loss.level === level)),
    }));
    return {
      title: stageTitle(design, stage),
      stage,
      rows: rows.filter(({ level, count }) => count > 0 || level < MOST_EMPTY_LEVELS),
    };
  });
  const places = stages.flatMap(({ rows, ...stage }) => rows.map((row) => ({ ...row, ...stage })));
  const [first, second] = places.toSorted((a, b) => b.count - a.count);
  const total = sumOf(losses) + otherLosses;
  const worst = first && first.count > (second?.count ?? 0) ? first : undefined;
  return { stages, total, unplaced: total - sumOf(places), worst };
}

function labelOf(level: number, hasLevels: boolean): string {
  const more = level === LAST_LEVEL ? ' or more' : '';
  if (hasLevels) return `Level ${level + 1}${more}`;
  return level === 0 ? 'At the start' : `After ${level} right${more}`;
}
