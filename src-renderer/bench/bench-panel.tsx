import './bench.css';
import { RotateCcw, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Design } from '../../src-core/design/schema';
import { useDocument } from '../document/document-store';
import { CrashGuard } from '../widgets/crash-guard';
import { IconButton } from '../widgets/icon-button';
import { arrange } from './arrange';
import { cyclePower, setMuted, useBench } from './bench-store';
import { DrawnPart } from './drawn-part';
import { shortcutsOf, useKeyboardPlay } from './keyboard';

export function BenchPanel(): ReactNode {
  const design = useBench((state) => state.design);
  const isMuted = useBench((state) => state.isMuted);
  const isAsleep = useBench((state) => state.frame?.isAsleep);
  const starts = useBench((state) => state.frame?.starts);
  const isBehind = useDocument((state) => !state.compiled.image);
  return (
    <section className="bench" aria-label="Bench" data-starts={starts}>
      <header>
        <h2>Bench</h2>
        <small>{!design ? 'Off' : isAsleep ? 'Asleep: press a key' : 'Running'}</small>
        <IconButton
          label={isMuted ? 'Turn sound on' : 'Mute'}
          icon={isMuted ? VolumeX : Volume2}
          onPress={() => setMuted(!isMuted)}
        />
        <button
          className="small"
          title="Takes the battery out and puts it back"
          disabled={!design}
          onClick={cyclePower}
        >
          <RotateCcw /> Power cycle
        </button>
      </header>
      <CrashGuard>
        {design ? (
          <Lid design={design} />
        ) : (
          <p className="empty">The box starts once its errors are mended.</p>
        )}
      </CrashGuard>
      {design &&
        (isBehind ? (
          <p className="help warning">This is the last version without errors.</p>
        ) : (
          <p className="help">Click a button, or press the key shown under it.</p>
        ))}
    </section>
  );
}

function Lid({ design }: { design: Design }): ReactNode {
  useKeyboardPlay(design);
  const { pairs, others } = useMemo(() => arrange(design), [design]);
  const shortcuts = shortcutsOf(design);
  const draw = (name: string): ReactNode => {
    const part = design.parts[name];
    return part && <DrawnPart key={name} name={name} part={part} shortcut={shortcuts.get(name)} />;
  };
  return (
    // Focusable, so that a click anywhere on it takes the keyboard away from a text field.
    <div className="lid" tabIndex={-1}>
      <div className="lid-row">
        {pairs.map((pair) => (
          <div key={pair[0]} className="lid-pair">
            {pair.map(draw)}
          </div>
        ))}
      </div>
      <div className="lid-row">{others.map(draw)}</div>
    </div>
  );
}
