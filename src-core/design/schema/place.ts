import type { Path } from '../../base/path';
import { designShape } from './design';
import { shapeAt } from './shape';

/** Such as "Stage 1 › Level 2 › Gap". */
export function describePlace(draft: unknown, path: Path): string {
  const names = path.flatMap((step, index) => {
    const title = shapeAt(designShape, draft, path.slice(0, index + 1))?.title;
    if (typeof step === 'number') return `${title ?? 'Item'} ${step + 1}`;
    if (index === 1 && shapeAt(designShape, draft, path.slice(0, 1))?.kind === 'named') return step;
    if (step === 'cues' || (typeof path[index + 1] === 'number' && path[index - 1] !== 'cues')) return [];
    return title || step;
  });
  return names.join(' › ');
}
