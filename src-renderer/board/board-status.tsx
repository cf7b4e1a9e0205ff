import { type ReactNode, useMemo } from 'react';
import { ringOf } from '../../src-core/design/ring';
import { compareDesigns } from '../../src-core/link/compare';
import type { UploadProgress } from '../../src-core/studio/contract';
import { useDocument } from '../document/document-store';
import { ask } from '../widgets/question';
import { connect, useBoard } from './board-store';
import { sendValuesToBox, takeValuesFromBox, useIsTuning } from './live-tuning';

const STEP_LABELS: Record<UploadProgress['step'], string> = {
  connecting: 'Calling the board',
  saving: 'Saving what it holds',
  writing: 'Writing',
  verifying: 'Reading it back',
  starting: 'Starting the box',
};

/** Whether the real box and the open design agree, and if not, what would make them. */
export function BoardStatus(): ReactNode {
  const { port, board, isConnecting, progress } = useBoard();
  const { design, image } = useDocument((state) => state.compiled);
  const isTuning = useIsTuning();
  const onBox = board.isConnected ? board.design : undefined;
  const comparison = useMemo(
    () => onBox && image && design && compareDesigns(onBox, design),
    [onBox, image, design],
  );

  if (progress) {
    return (
      <Pill tone="busy">
        {STEP_LABELS[progress.step]} <progress aria-label="Upload" value={progress.fraction} />
      </Pill>
    );
  }
  if (!port) return null;
  if (isConnecting) return <Pill tone="busy">Connecting…</Pill>;
  if (!board.isConnected) {
    return (
      <Pill tone="off">
        Not connected
        <button className="small" onClick={() => void explainSilence(port, board.reason)}>
          Why?
        </button>
      </Pill>
    );
  }
  if (!image) return <Pill tone="differs">Mend the errors to tune the box</Pill>;
  const ring = onBox && ringOf(onBox);
  if (comparison?.kind === 'same')
    return <Pill tone="agrees">Live: {ring ? `board ${ring.number}` : 'box'} and design agree</Pill>;
  if (comparison?.kind !== 'tunable') return <Pill tone="differs">Upload needed</Pill>;
  if (isTuning) return <Pill tone="agrees">Live: tuning the box…</Pill>;
  const count = comparison.tweaks.length;
  return (
    <Pill tone="differs">
      {count === 1 ? '1 value differs' : `${count} values differ`}
      <button className="small" onClick={sendValuesToBox}>
        Send to box
      </button>
      <button className="small" onClick={takeValuesFromBox}>
        Take from box
      </button>
    </Pill>
  );
}

async function explainSilence(port: string, reason = 'The last upload did not finish.'): Promise<void> {
  const answer = await ask({
    title: 'The box is not connected',
    message: reason,
    answers: { retry: 'Connect again' },
  });
  if (answer) await connect(port);
}

function Pill({
  tone,
  children,
}: {
  tone: 'agrees' | 'differs' | 'busy' | 'off';
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`board-status ${tone}`} role="status" aria-label="Board">
      {children}
    </div>
  );
}
