/** What a finder can learn by watching and listening. */
import { fromMorse } from '../../../model/text/morse';
import type { Finder } from '../../../run/finder/finder';
import type { Bench } from '../../../run/simulator/bench';
import { namesFor } from '../../parts/roles';
import type { MorseStep, Step } from '../../steps/list';
import { spelledSteps } from '../../steps/spelled-for';

/** An LCD takes a third of a second over a new text. */
const READING_MS = 400;

/** What the speakers sound. A part that hums in place of a lamp is no part of a tone or a Morse beep. */
export const tonesHeard = (bench: Bench): number[] =>
  namesFor(bench.design.parts, 'voice').map((voice) => bench.part(voice).toneHz);

/** Takes down one word, which is just beginning, from the step's first lamp or its tone. */
export function hearMorse({ lamps: [lamp], dotMs, overallWpm }: MorseStep, finder: Finder): string {
  const { bench } = finder;
  const isOn = (): boolean =>
    lamp === undefined ? tonesHeard(bench).some((hz) => hz > 0) : bench.lamp(lamp).level > 0;
  const wordGapMs = 5 * Math.max(dotMs, overallWpm ? (60_000 / overallWpm - 31 * dotMs) / 19 : 0);
  finder.waitFor('the Morse', isOn, 60_000);

  let code = '';
  for (let isMore = true; isMore;) {
    const onAt = bench.ms;
    finder.waitFor('a dot or dash to end', () => !isOn(), 4 * dotMs);
    code += bench.ms - onAt > 2 * dotMs ? '-' : '.';
    const offAt = bench.ms;
    isMore = bench.runUntil(isOn, wordGapMs);
    if (isMore && bench.ms - offAt > 2 * dotMs) code += ' ';
  }
  return fromMorse(code);
}

/** The numbers in the first text of a cue that has just begun, read off an LCD. Nothing if that is not showing. */
export function readValues(cue: readonly Step[], finder: Finder): Record<string, number> | undefined {
  const { bench } = finder;
  const step = spelledSteps(bench.design.parts, cue).find(
    (each) => each.do === 'show' && each.text !== undefined,
  );
  if (step?.do !== 'show') throw new RangeError('No finder can be simulated for a cue that shows no text.');
  finder.awaitScreen();
  bench.run(READING_MS);
  const lines =
    bench.part(step.screen ?? namesFor(bench.design.parts, 'screen')[0] ?? '').screen?.lines ?? [];
  const pattern = (step.text ?? '')
    .replace(/[^\w{}\s]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(/\{(\w+)\}/g, '(?<$1>\\S+?)');
  const found = new RegExp(`^${pattern}\\s*$`).exec(lines.join(' '))?.groups;
  return found && Object.fromEntries(Object.entries(found).map(([name, value]) => [name, Number(value)]));
}
