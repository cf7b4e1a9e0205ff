import './bench.css';
import { CircleDot, Power, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDocument } from '../document/document-store';
import { CrashGuard } from '../widgets/crash-guard';
import { IconButton } from '../widgets/icon-button';
import { restart, setMuted, useBench } from './bench-store';
import { Lid } from './lid';
import { LiveSolution } from './live-solution';

export function BenchPanel(): ReactNode {
  const design = useBench((state) => state.design);
  const isMuted = useBench((state) => state.isMuted);
  const isAsleep = useBench((state) => state.frame?.isAsleep);
  const starts = useBench((state) => state.frame?.starts);
  return (
    <section className="bench" aria-label="Bench" data-starts={starts}>
      <header>
        <h2>Bench</h2>
        <small>{!design ? 'Off' : isAsleep ? 'Asleep' : 'Running'}</small>
        <IconButton
          label={isMuted ? 'Turn sound on' : 'Mute'}
          icon={isMuted ? VolumeX : Volume2}
          onPress={() => setMuted(!isMuted)}
        />
        <IconButton label="Power cycle" icon={Power} isDisabled={!design} onPress={() => restart('power')} />
        <button
          className="small"
          title="Presses the board's RESET button"
          disabled={!design}
          onClick={() => restart('external')}
        >
          <CircleDot /> RESET
        </button>
      </header>
      <CrashGuard>
        {design ? (
          <Lid design={design} />
        ) : (
          <p className="empty">The box starts once its errors are mended.</p>
        )}
      </CrashGuard>
      {design && (
        <footer>
          {design.stages.some(({ puzzle }) => puzzle === 'lightsOut') && <LiveSolution />}
          <Advice />
        </footer>
      )}
    </section>
  );
}

function Advice(): ReactNode {
  const isBehind = useDocument((state) => !state.compiled.image);
  const isAsleep = useBench((state) => state.frame?.isAsleep);
  const isUnready = useBench((state) => state.frame?.isUnready);
  if (isBehind) return <p className="help warning">This is the last version without errors.</p>;
  if (isAsleep) return <p className="help">The box sleeps. Press a key to wake it.</p>;
  if (isUnready) return <p className="help">Click each cut wire to put it back.</p>;
  return <p className="help">Click a part, or press the key shown with it.</p>;
}
