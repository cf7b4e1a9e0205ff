/** Runs the simulated box, paced to real time. */
import '../no-eval';
import { Preview } from '../../src-core/studio/preview';
import type { BenchCommand } from './bench-messages';

/** Shorter than any flash or note that a person could notice. */
const SLICE_MS = 4;
/** On a computer that falls further behind, the box slows down rather than leaps ahead. */
const MOST_BEHIND_MS = 60;

let preview: Preview | undefined;
let simulatedUpTo = performance.now();
let lastShown = '';

self.onmessage = ({ data: command }: MessageEvent<BenchCommand>) => {
  switch (command.do) {
    case 'follow':
      if (preview) preview.follow(command.program);
      else preview = new Preview(command.program);
      return;
    case 'setKey':
      return preview?.setKey(command.key, command.state);
    case 'restart':
      return preview?.restart(command.cause);
    case 'stop':
      preview = undefined;
      lastShown = '';
  }
};

function showIfChanged({ frame }: Preview): void {
  // Pitch and brightness are measured, and so never quite still.
  const shown = JSON.stringify(frame, (name, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(['toneHz', 'angleDeg'].includes(name) ? 0 : 2)) : value,
  );
  if (shown !== lastShown) self.postMessage(JSON.parse(shown));
  lastShown = shown;
}

async function catchUp(): Promise<void> {
  const now = performance.now();
  simulatedUpTo = Math.max(simulatedUpTo, now - MOST_BEHIND_MS);
  for (; preview && simulatedUpTo + SLICE_MS <= now; simulatedUpTo += SLICE_MS) {
    preview.run(SLICE_MS);
    showIfChanged(preview);
    // The link goes on by promises, which must get their turn.
    await Promise.resolve();
  }
}

function keepRunning(): void {
  void catchUp()
    .catch((fault: unknown) => {
      preview = undefined;
      reportError(fault);
    })
    .then(() => setTimeout(keepRunning, SLICE_MS));
}

keepRunning();
