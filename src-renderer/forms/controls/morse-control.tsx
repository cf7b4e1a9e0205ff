import type { ReactNode } from 'react';
import { toMorse } from '../../../src-core/cues/morse';
import { asText, type ControlProps } from '../field-props';
import { TextControl } from './plain-controls';

export function MorseControl(control: ControlProps<'morse'>): ReactNode {
  const { code } = toMorse(asText(control.value));
  return (
    <div className="morse-control">
      <TextControl {...control} />
      <div className="morse-code" role="img" aria-label={`In Morse: ${code}`}>
        {code.split('/').map((word, wordIndex) => (
          <span key={wordIndex} className="morse-word">
            {word.split(' ').map((letter, letterIndex) => (
              <span key={letterIndex} className="morse-letter">
                {[...letter].map((mark, index) => (
                  <i key={index} className={mark === '-' ? 'dash' : 'dot'} />
                ))}
              </span>
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}
