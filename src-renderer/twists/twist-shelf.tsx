import './twist-shelf.css';
import { Plus } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { quote } from '../../src-core/base/wording';
import { NOT_READABLE, tryTwist, TWISTS } from '../../src-core/studio/twists/shelf';
import type { Twist } from '../../src-core/studio/twists/twist';
import { goToField } from '../app/navigation';
import { edit, undo, useDocument } from '../document/document-store';
import { notify } from '../widgets/notice';

export function TwistShelf(): ReactNode {
  const titleId = useId();
  return (
    <section className="section twist-shelf" aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>Ready-made twists</h2>
        <p className="help">Each adds plain counters, rules and steps, which you can then change.</p>
      </header>
      <ul>
        {TWISTS.map((twist) => (
          <TwistCard key={twist.name} twist={twist} />
        ))}
      </ul>
    </section>
  );
}

function TwistCard({ twist }: { twist: Twist }): ReactNode {
  const text = useDocument((state) => state.text);
  const design = useDocument((state) => state.compiled.design);
  const offer = useMemo(() => (design ? twist.offerFor(design) : NOT_READABLE), [twist, design]);
  // Trying a twist out takes a build, so whether it fits the board is known only after a click.
  const [tried, setTried] = useState<{ text: string; reason: string }>();
  const reason = 'reason' in offer ? offer.reason : tried?.text === text ? tried.reason : undefined;
  const reasonId = useId();

  function add(): void {
    const result = tryTwist(twist, text);
    if ('reason' in result) {
      setTried({ text, reason: result.reason });
      // The card may be out of view, or under the good news of the twist before.
      const message = `${quote(twist.name)} was not added. ${result.reason}`;
      return notify({ message, isFailure: true, about: 'design' });
    }
    edit(result.edits);
    goToField(result.path);
    notify({ message: result.note, stays: true, about: 'design', action: { label: 'Undo', run: undo } });
  }

  return (
    <li>
      <h3>{twist.name}</h3>
      <p>{twist.about}</p>
      <p className="help" id={reasonId} aria-live="polite">
        {reason}
      </p>
      <button
        className="small"
        aria-label={`Add ${twist.name}`}
        aria-describedby={reasonId}
        disabled={'reason' in offer}
        onClick={add}
      >
        <Plus /> Add
      </button>
    </li>
  );
}
