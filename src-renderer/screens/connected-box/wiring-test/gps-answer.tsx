import { type ReactNode, useEffect, useState } from 'react';
import type { GpsReport } from '../../../../src-core/run/link/gps-report';
import { answerOn, describeGps } from '../../../../src-core/studio/wiring-test/gps';
import type { Answer } from '../../../../src-core/studio/wiring-test/walk';
import { useBoard } from '../../../board/board-store';
import { onHostEvent } from '../../../host/host';

/** Shows what the box hears, until the owner takes that as the result. */
export function GpsAnswer({
  name,
  onAnswer,
}: {
  name: string;
  onAnswer: (given: Answer) => void;
}): ReactNode {
  const [report, setReport] = useState<GpsReport>();
  const isOld = useBoard(({ board }) => board.isConnected && board.isFromOtherRelease);
  useEffect(() => onHostEvent((event) => event.type === 'gpsReport' && setReport(event.report)), []);
  const waiting = isOld ? 'The box may be too old to tell. Upload the design again.' : 'Waiting for the box…';
  const isHeard = report?.heard === 'sentences';
  return (
    <>
      <p role="status">{report ? describeGps(name, report) : waiting}</p>
      <div className="box-row">
        <button
          className={isHeard ? 'primary' : undefined}
          disabled={!report}
          onClick={() => report && onAnswer(answerOn(report))}
        >
          {isHeard || !report ? 'Go on' : 'Go on without it'}
        </button>
      </div>
    </>
  );
}
