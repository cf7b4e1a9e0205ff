import { Play, Square } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { valueAt } from '../../../src-core/base/path';
import { describeDuration } from '../../../src-core/base/wording';
import { fillInFinal } from '../../../src-core/design/box/final';
import { morseMs, toMorse, wordsPerMinute } from '../../../src-core/model/text/morse';
import { type Mark, marksOf } from '../../../src-core/model/text/morse-marks';
import { asText, type ControlProps, fieldAt, useDraft } from '../field-props';
import { useBeeping } from './beeping';
import { TextWithValues } from './text-with-values';

/** For a step that only flashes. */
const PRACTICE_TONE_HZ = 600;

export function MorseControl(control: ControlProps<'morse'>): ReactNode {
  const draft = useDraft();
  const [dotMs, overallWpm, toneHz] = ['dotMs', 'overallWpm', 'toneHz'].map((name) => {
    const { shape, value } = fieldAt(draft, [...control.path.slice(0, -1), name]) ?? {};
    const isFit =
      shape?.kind === 'number' && typeof value === 'number' && value >= shape.min && value <= shape.max;
    return isFit ? value : undefined;
  });
  const text = fillInFinal(asText(control.value), asText(valueAt(draft, ['cache', 'final'])));
  const { code } = toMorse(text);
  const marks = useMarks(code, dotMs, overallWpm);
  const { canPlay, isPlaying, sounding, toggle } = useBeeping(marks, toneHz ?? PRACTICE_TONE_HZ);
  return (
    <div className="morse-control">
      <TextWithValues {...control} />
      <DotsAndDashes code={code} sounding={sounding} />
      <div className="morse-facts">
        <button className="small" disabled={!canPlay} onClick={toggle}>
          {isPlaying ? <Square /> : <Play />} {isPlaying ? 'Stop' : 'Play'}
        </button>
        {dotMs && canPlay && (
          <span>
            {describeSpeed(dotMs, overallWpm)} · lasts{' '}
            {describeDuration(morseMs({ text, dotMs, overallWpm }))}
          </span>
        )}
      </div>
    </div>
  );
}

function useMarks(code: string, dotMs?: number, overallWpm?: number): Mark[] {
  return useMemo(() => (dotMs ? marksOf(code, { dotMs, overallWpm }) : []), [code, dotMs, overallWpm]);
}

function describeSpeed(dotMs: number, overallWpm = Infinity): string {
  const wpm = Number(wordsPerMinute(dotMs).toFixed(1));
  return overallWpm < wpm ? `${wpm} wpm, spaced to ${overallWpm} wpm` : `${wpm} wpm`;
}

function DotsAndDashes({ code, sounding }: { code: string; sounding: number }): ReactNode {
  const words = code.split('/').map((word) => word.split(' '));
  const marksBefore = (word: number, letter: number): number =>
    [...words.slice(0, word).flat(), ...(words[word] ?? []).slice(0, letter)].join('').length;
  return (
    <div className="morse-code" role="img" aria-label={`In Morse: ${code}`}>
      {words.map((letters, word) => (
        <span key={word} className="morse-word">
          {letters.map((marks, letter) => {
            const soundingHere = sounding < 0 ? -1 : sounding - marksBefore(word, letter);
            return (
              <span key={letter} className="morse-letter">
                {[...marks].map((mark, index) => (
                  <i
                    key={index}
                    className={mark === '-' ? 'dash' : 'dot'}
                    data-sounding={index === soundingHere || undefined}
                  />
                ))}
              </span>
            );
          })}
        </span>
      ))}
    </div>
  );
}
