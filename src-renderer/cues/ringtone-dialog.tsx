import './ringtone-dialog.css';
import { type ReactNode, useId, useState } from 'react';
import { OwnerError } from '../../src-core/base/owner-error';
import { sum } from '../../src-core/base/sum';
import { counted, describeDuration } from '../../src-core/base/wording';
import { parseRtttl, type Ringtone, ringtonesIn, tuneOf } from '../../src-core/studio/cues/rtttl';
import { ModalDialog } from '../widgets/dialog';

interface Props {
  onAdd: (step: object) => void;
  onClose: () => void;
}

function read(text: string): { ringtone?: Ringtone; verdict: string } {
  if (text.trim() === '') return { verdict: '' };
  try {
    const ringtone = parseRtttl(text);
    const { name, notes } = ringtone;
    const length = describeDuration(sum(notes.map(({ ms }) => ms)));
    return {
      ringtone,
      verdict: `${name || 'A tune'}: ${counted(notes.length, 'note')}, ${length}`,
    };
  } catch (error) {
    if (error instanceof OwnerError) return { verdict: error.message };
    throw error;
  }
}

export function RingtoneDialog({ onAdd, onClose }: Props): ReactNode {
  const [text, setText] = useState('');
  const verdictId = useId();
  const [chosen, setChosen] = useState(0);
  const pasted = ringtonesIn(text);
  const { ringtone, verdict } = read((pasted[chosen] ?? pasted[0])?.text ?? '');
  const add = (): void => {
    onClose();
    if (ringtone) onAdd(tuneOf(ringtone));
  };
  return (
    <ModalDialog title="Paste a ringtone" onCancel={onClose}>
      <p>
        RTTTL is how old phones wrote their tunes. A search for a song’s name and “RTTTL” usually finds one.
      </p>
      <textarea
        className="ringtone"
        aria-label="Ringtone"
        aria-describedby={verdictId}
        aria-invalid={!ringtone && verdict !== ''}
        placeholder="Beep:d=4,o=5,b=120:c,e,g,2c6"
        autoFocus
        rows={4}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {pasted.length > 1 && (
        <label className="ringtone-choice">
          Which of the {pasted.length} tunes?
          <select value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
            {pasted.map(({ name }, index) => (
              <option key={index} value={index}>
                {name || `Tune ${index + 1}`}
              </option>
            ))}
          </select>
        </label>
      )}
      <p id={verdictId} role="status" className={ringtone ? 'ringtone-verdict' : 'ringtone-verdict error'}>
        {verdict}
      </p>
      <footer>
        <button onClick={onClose}>Cancel</button>
        <button className="primary" disabled={!ringtone} onClick={add}>
          Add the tune
        </button>
      </footer>
    </ModalDialog>
  );
}
