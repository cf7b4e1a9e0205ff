/** A lamp, a colour and a tone that stand for a key, in a game of memory or reaction. */
import { z } from 'zod';
import type { Path } from '../../../base/path';
import type { Parts } from '../../../model/box/parts';
import type { PuzzleBench } from '../../../model/playing/bench';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { color, partName, presented, tone } from '../../../model/schema/fields';
import { error, type Problem } from '../../../model/schema/problem';
import { lookOf } from '../../parts/roles';
import { soundsLike } from './covered';
import { checkNoneRepeated } from './repeated';
import { tonesHeard } from './senses';

export const signalSchema = z.strictObject({
  key: partName('key', 'Key', 'The key that answers this signal.'),
  lamp: partName('lamp', 'Lamp', 'The lamp that shows it.').optional(),
  color: presented(color('Colour', 'For a lamp that can change colour.').optional(), {
    appliesWhen: [{ boxHasPartThat: 'tint' }],
  }),
  toneHz: presented(tone('The note that sounds with it.').optional(), { appliesWhen: [{ boxHas: 'voice' }] }),
});

export type Signal = z.output<typeof signalSchema>;

export const signalRecord = record('Signal', 'One of the things that a game can show, with its key.', {
  key: fields.role('key', 'the key that answers it'),
  lamp: fields.role('lamp', 'the lamp that shows it, or NONE'),
  toneHz: fields.tone('the note that sounds with it; 0 is silence'),
  color: fields.color('its colour as 0xRRGGBB; 0 is plain on'),
});

export function checkSignals(signals: Signal[], path: Path, parts: Parts): Problem[] {
  return [
    ...checkNoneRepeated(signals.map(({ key }, index) => ({ name: key, path: [...path, index, 'key'] }))),
    ...signals.flatMap((signal, index) =>
      checkSignal(signal, signals.slice(0, index), [...path, index], parts),
    ),
  ];
}

function checkSignal(signal: Signal, earlier: Signal[], path: Path, parts: Parts): Problem[] {
  const look = ({ lamp, color }: Signal): string => {
    const shown = lamp === undefined ? [] : lookOf(parts, lamp, color);
    return shown.some((share) => share > 0) ? `${lamp} ${shown.join()}` : '';
  };
  if (look(signal) === '' && signal.toneHz === undefined) {
    return [
      error(
        path,
        'A finder can neither see nor hear this signal. Give it a tone, or a lamp that can show its colour.',
      ),
    ];
  }
  return earlier.some((other) => look(other) === look(signal) && soundsLike(other.toneHz, signal.toneHz))
    ? [error(path, 'This signal looks and sounds just like another. Change its lamp, colour or tone.')]
    : [];
}

/** By its lamp and colour, and by ear only where the eye cannot tell. */
export function signalShowing(signals: readonly Signal[], bench: PuzzleBench): Signal | undefined {
  const lit = signals.filter(({ lamp }) => lamp !== undefined && bench.lamp(lamp).level > 0);
  const errors = lit.map((signal) => colorError(signal, bench));
  const likeliest = lit.filter((_, index) => errors[index] === Math.min(...errors));
  if (likeliest.length === 1) return likeliest[0];

  const candidates = lit.length > 0 ? likeliest : signals.filter(({ lamp }) => lamp === undefined);
  if (candidates.length === 0) return undefined;
  const heard = tonesHeard(bench);
  return (
    candidates.find(({ toneHz }) => toneHz && heard.some((hz) => soundsLike(hz, toneHz))) ??
    candidates.find(({ lamp, toneHz }) => !toneHz && candidates.every((other) => other.lamp === lamp))
  );
}

function colorError({ lamp = '', color }: Signal, bench: PuzzleBench): number {
  const { level, color: seen } = bench.lamp(lamp);
  if (!seen) return 0;
  return Math.hypot(
    ...lookOf(bench.design.parts, lamp, color).map((share, index) => share - (seen[index] ?? 0) / level),
  );
}
