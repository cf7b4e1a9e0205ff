import type { ReactNode } from 'react';
import { KeyList } from '../widgets/key-list';
import { useBench } from './bench-store';

/** The way out of the game of lights-out that is on the bench. Folded at first, for an owner who wants to try. */
export function LiveSolution(): ReactNode {
  const solution = useBench((state) => state.frame?.solution);
  const { keys, count } = solution ?? {};
  return (
    <details className="live-solution">
      <summary>
        Solution
        {count && (
          <small>
            Par {count.par} · {count.moves} {count.moves === 1 ? 'move' : 'moves'} made
          </small>
        )}
      </summary>
      {keys?.length ? <KeyList keys={keys} /> : <p className="help">{keys ? 'Solved.' : 'No game is on.'}</p>}
    </details>
  );
}
