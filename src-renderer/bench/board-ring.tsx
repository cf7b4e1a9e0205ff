import './board-ring.css';
import type { CSSProperties, ReactNode } from 'react';

/** The boards of a ring, clockwise from the top, on the loop of their leads. */
export function BoardRing({
  count,
  drawBoard,
}: {
  count: number;
  drawBoard: (board: number) => ReactNode;
}): ReactNode {
  return (
    <div className="board-ring">
      {Array.from({ length: count }, (_, board) => (
        <div key={board} role="group" aria-label={`Board ${board + 1}`} style={placeOf(board, count)}>
          <h3>Board {board + 1}</h3>
          <div className="lid-row">{drawBoard(board)}</div>
        </div>
      ))}
    </div>
  );
}

/** Down the right and up the left. An odd board out has the top row to itself. */
function placeOf(board: number, count: number): CSSProperties {
  const odd = count % 2;
  if (board < odd) return { gridArea: '1 / 2 / auto / span 2' };
  const isRight = board < count / 2;
  return { gridArea: `${isRight ? board + 1 : count - board + odd} / ${isRight ? 3 : 1} / auto / span 2` };
}
