import type { Path } from '../../design/path';
import { error, type Problem, setTo } from '../../design/problem';
import { quote } from '../../design/wording';
import type { MemoryStage, Signal } from './schema';

/** With less, two like signals in a row look like one. */
const VISIBLE_GAP_MS = 30;

export function checkMemory(stage: MemoryStage, path: Path): Problem[] {
  return [
    ...stage.signals.flatMap((signal, index) =>
      checkSignal(signal, stage.signals.slice(0, index), [...path, 'signals', index]),
    ),
    ...stage.levels.flatMap(({ gapMs }, index) => {
      if (gapMs >= VISIBLE_GAP_MS) return [];
      const place = [...path, 'levels', index, 'gapMs'];
      const message = `With so short a gap, the same signal twice looks like once. Make it ${VISIBLE_GAP_MS} ms or more.`;
      return [error(place, message, setTo('Set it to 100 ms', place, 100))];
    }),
  ];
}

function checkSignal(signal: Signal, earlier: Signal[], path: Path): Problem[] {
  if (earlier.some((other) => other.key === signal.key)) {
    return [
      error([...path, 'key'], `${quote(signal.key)} already answers another signal. Give each its own key.`),
    ];
  }
  if (signal.lamp === undefined && signal.toneHz === undefined) {
    return [error(path, 'A finder can neither see nor hear this signal. Give it a lamp or a tone.')];
  }
  const isAlike = (other: Signal): boolean =>
    other.lamp === signal.lamp && other.color === signal.color && other.toneHz === signal.toneHz;
  return earlier.some(isAlike)
    ? [error(path, 'This signal looks and sounds just like another. Change its lamp, colour or tone.')]
    : [];
}
