/** Sounds what the simulated speakers do. */
import type { BenchView } from '../../src-core/model/simulation/part-model';
import { FADE_SECONDS, firstTouch, startVoice, type Voice, VOLUME } from '../widgets/audio';

const voices: Voice[] = [];
let lastBoards: readonly BenchView[] = [];

// A steady tone that began before then brings no further call.
void firstTouch.then(() => playTones(lastBoards));

/** Any speaker that is not on one of `boards` falls silent. */
export function playTones(boards: readonly BenchView[]): void {
  lastBoards = boards;
  const tones = boards.flatMap((parts) => Object.values(parts).map(({ toneHz }) => toneHz));
  // Many at once are no louder than one.
  const volume = VOLUME / Math.sqrt(tones.filter((hz) => hz > 0).length || 1);
  for (let index = 0; index < Math.max(tones.length, voices.length); index++) {
    const hz = tones[index] ?? 0;
    const voice = voices[index] ?? (hz > 0 ? startVoice() : undefined);
    if (!voice) continue;
    voices[index] = voice;
    if (hz > 0) voice.oscillator.frequency.value = hz;
    voice.gain.gain.setTargetAtTime(hz > 0 ? volume : 0, voice.gain.context.currentTime, FADE_SECONDS);
  }
}
