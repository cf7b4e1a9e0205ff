import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { layoutOf } from '../../src-core/design/box/lid-places';
import { boardCount } from '../../src-core/design/box/ring';
import type { Design } from '../../src-core/design/schema/design';
import { benchKeysOf } from '../../src-core/studio/bench/bench-keys';
import { arrange } from './arrange';
import { BoardRing } from './board-ring';
import { DrawnPart } from './drawn-part';
import { useKeyboardPlay } from './keyboard';
import { Plate } from './plate';

const MOST_IN_A_ROW = 5;

export function Lid({ design }: { design: Design }): ReactNode {
  const benchKeys = useMemo(() => benchKeysOf(design), [design]);
  const count = boardCount(design);
  const lid = useMemo(() => layoutOf(design), [design]);
  // A ring has no room for a lid to each board.
  const placed = count > 1 ? [] : Object.keys(lid.places);
  const { displays, pairs, keys, others } = arrange(design, placed);
  useKeyboardPlay(benchKeys);
  const drawOn = (board: number, name: string): ReactNode => {
    const part = design.parts[name];
    const own = benchKeys.filter((key) => key.board === board && key.part === name);
    return part && <DrawnPart key={name} board={board} name={name} part={part} keys={own} />;
  };
  const draw = (name: string): ReactNode => drawOn(0, name);
  return (
    // Focusable, so that a click anywhere on it takes the keyboard away from a text field.
    <div className="lid" tabIndex={-1}>
      {count > 1 ? (
        <BoardRing
          count={count}
          drawBoard={(board) =>
            [...displays, ...keys, ...pairs.flat().reverse(), ...others].map((name) => drawOn(board, name))
          }
        />
      ) : (
        <>
          {placed.length > 0 && <Plate lid={lid} draw={draw} />}
          <div className="lid-row displays">{displays.map(draw)}</div>
          <div className="lid-row" style={evenRows(pairs.length)}>
            {pairs.map((pair) => (
              <div key={pair[0]} className="lid-pair">
                {pair.map(draw)}
              </div>
            ))}
          </div>
          <div className="lid-row" style={evenRows(keys.length)}>
            {keys.map(draw)}
          </div>
          <div className="lid-row others">{others.map(draw)}</div>
        </>
      )}
    </div>
  );
}

/** Seven make rows of four and three, not five and two. */
const evenRows = (count: number): CSSProperties =>
  ({ '--in-a-row': Math.ceil(count / Math.ceil(count / MOST_IN_A_ROW)) || 1 }) as CSSProperties;
