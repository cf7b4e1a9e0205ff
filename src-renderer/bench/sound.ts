/** Sounds what the simulated speakers do: a square wave, as from a pin. */
import type { BenchView } from '../../src-core/simulator/bench';

const VOLUME = 0.05;
/** Just long enough to take the click out of a note's edges. */
const FADE_SECONDS = 0.002;

interface Voice {
  oscillator: OscillatorNode;
  gain: GainNode;
}

let context: AudioContext | undefined;
const voices = new Map<string, Voice>();

// A browser lets a page make sound only after it has been touched.
for (const type of ['pointerdown', 'keydown']) {
  window.addEventListener(type, () => void (context ??= new AudioContext()).resume(), { capture: true });
}

function addVoice(audio: AudioContext, name: string): Voice {
  const oscillator = new OscillatorNode(audio, { type: 'square' });
  const gain = new GainNode(audio, { gain: 0 });
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start();
  voices.set(name, { oscillator, gain });
  return { oscillator, gain };
}

/** Any speaker that is not in `parts` falls silent. */
export function playTones(parts: BenchView): void {
  if (!context) return;
  const sounding = Object.keys(parts).filter((name) => parts[name]?.toneHz);
  for (const name of new Set([...voices.keys(), ...sounding])) {
    const { oscillator, gain } = voices.get(name) ?? addVoice(context, name);
    const hz = parts[name]?.toneHz ?? 0;
    if (hz > 0) oscillator.frequency.value = hz;
    gain.gain.setTargetAtTime(hz > 0 ? VOLUME : 0, context.currentTime, FADE_SECONDS);
  }
}
