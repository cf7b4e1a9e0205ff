import './wiring-test.css';
import { type ReactNode, useEffect, useState } from 'react';
import type { Design } from '../../../../src-core/design/schema';
import { beginWalk, currentCheck, takeKey, type Walk } from '../../../../src-core/studio/wiring-test/walk';
import { useComparison } from '../../../board/agreement';
import { designOnBox, useBoard } from '../../../board/board-store';
import { useMirrorWhileShown } from '../../../board/mirroring';
import { onHostEvent } from '../../../host/host';
import { ScreenHeading } from '../../../widgets/screen-heading';
import { NoBox } from '../no-box';
import { CheckCard } from './check-card';
import { endProbing } from './probing';
import { CheckList, Findings } from './results';

export function WiringTestScreen(): ReactNode {
  const design = useBoard(designOnBox);
  useMirrorWhileShown();
  return (
    <>
      <ScreenHeading title="Wiring test" help="Checks the real box part by part, and finds swapped wires." />
      {design ? <WiringTest design={design} /> : <NoBox />}
    </>
  );
}

function WiringTest({ design }: { design: Design }): ReactNode {
  const [walk, setWalk] = useState<Walk>();
  const kind = useComparison()?.kind;
  const check = walk && currentCheck(walk);
  const isUnderWay = check !== undefined;
  useEffect(() => {
    if (!isUnderWay) return undefined;
    const stopListening = onHostEvent((event) => {
      if (event.type === 'key') setWalk((before) => before && takeKey(before, event.name, event.isOn));
    });
    return () => {
      stopListening();
      endProbing();
    };
  }, [isUnderWay]);

  // What the test finds is written into the open design, so that must be the one on the box.
  const canStart = kind === 'same' || kind === 'tunable';
  const start = (): void => setWalk(beginWalk(design));
  if (!walk) {
    return (
      <section className="box-panel">
        <p>
          You press each key, look at each lamp, listen to each speaker and try each lock. Keep the lid open,
          so that a lock cannot shut you out.
        </p>
        {!canStart && <p className="warning">Upload your design first, since the box does not hold it.</p>}
        <div className="box-row">
          <button className="primary" disabled={!canStart} onClick={start}>
            Start the test
          </button>
        </div>
      </section>
    );
  }
  return (
    <>
      {check ? (
        <CheckCard key={check.label} design={design} check={check} walk={walk} onChange={setWalk} />
      ) : (
        <Findings walk={walk} onRestart={canStart ? start : undefined} />
      )}
      <CheckList walk={walk} />
    </>
  );
}
