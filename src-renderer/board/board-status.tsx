import type { ReactNode } from 'react';
import type { PortChoice, UploadProgress } from '../../src-core/contract/contract';
import { ringOf } from '../../src-core/design/ring';
import { show } from '../app/navigation';
import { useDocument } from '../document/document-store';
import { ask } from '../widgets/question';
import { useComparison } from './agreement';
import { cancelUpload, connect, designOnBox, useBoard } from './board-store';
import { sendValuesToBox, takeValuesFromBox, useIsTuning } from './live-tuning';
import { usePorts } from './ports-store';

const STEP_LABELS: Record<UploadProgress['step'], string> = {
  connecting: 'Calling the board',
  saving: 'Saving what it holds',
  writing: 'Writing',
  verifying: 'Reading it back',
  starting: 'Starting the box',
};

export const describeUpload = ({ step, wantsReset }: UploadProgress): string =>
  wantsReset ? 'Press RESET every 2 seconds' : STEP_LABELS[step];

/** Whether the real box and the open design agree, and if not, what would make them. */
export function BoardStatus(): ReactNode {
  const { board, isConnecting, isListening, progress } = useBoard();
  if (progress) {
    return (
      <Pill tone={progress.wantsReset ? 'differs' : 'busy'}>
        {describeUpload(progress)}
        {!progress.wantsReset && <progress aria-label="Upload" value={progress.fraction} />}
        <button className="small" disabled={progress.step === 'starting'} onClick={cancelUpload}>
          Cancel
        </button>
      </Pill>
    );
  }
  if (isConnecting) return <Pill tone="busy">Connecting…</Pill>;
  if (isListening) return <Pill tone="busy">Listening</Pill>;
  return board.isConnected ? <Agreement /> : <Absence reason={board.reason} />;
}

function Agreement(): ReactNode {
  const isSound = useDocument((state) => state.compiled.image !== undefined);
  const onBox = useBoard(designOnBox);
  const comparison = useComparison();
  const isTuning = useIsTuning();
  if (!isSound) return <Pill tone="differs">Mend the errors to tune the box</Pill>;
  if (!comparison || comparison.kind === 'needsUpload') {
    return (
      <Pill tone="differs">
        Upload needed
        <button className="small" onClick={() => show({ name: 'connected', page: 'control' })}>
          Why?
        </button>
      </Pill>
    );
  }
  if (isTuning) return <Pill tone="agrees">Live: tuning the box…</Pill>;
  const ring = onBox && ringOf(onBox);
  if (comparison.kind === 'same')
    return <Pill tone="agrees">Live: {ring ? `board ${ring.number}` : 'box'} and design agree</Pill>;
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

/** With no box connected: which board has come or gone, or why the picked one is silent. */
function Absence({ reason }: { reason?: string }): ReactNode {
  const port = useBoard((state) => state.port);
  const { ports, unplugged } = usePorts();
  const gone = unplugged.find(({ path }) => path === port);
  const offered = ports.find(
    ({ path, usbId, canBeBox }) => usbId && canBeBox && (!port || gone || (path === port && !reason)),
  );
  if (offered) {
    return (
      <Pill tone="off">
        <BoardName of={offered} /> is plugged in
        <button className="small" title={offered.path} onClick={() => void connect(offered.path)}>
          Connect
        </button>
      </Pill>
    );
  }
  if (gone) {
    return (
      <Pill tone="off">
        <BoardName of={gone} /> was unplugged
      </Pill>
    );
  }
  if (!port) return null;
  return (
    <Pill tone="off">
      Not connected
      <button className="small" onClick={() => void explainSilence(port, reason)}>
        Why?
      </button>
    </Pill>
  );
}

const BoardName = ({ of: { label } }: { of: PortChoice }): ReactNode => (
  <span className="board-name" title={label}>
    {label}
  </span>
);

async function explainSilence(port: string, reason = 'The studio has let go of its port.'): Promise<void> {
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
