import type { ReactNode } from 'react';
import { fieldAt, useDraft } from '../../forms/field-props';
import { Fields } from '../../forms/fields';
import { TwistShelf } from '../../twists/twist-shelf';
import { ScreenHeading } from '../../widgets/screen-heading';

export function RulesScreen(): ReactNode {
  const draft = useDraft();
  return (
    <>
      <ScreenHeading
        title="Counters and rules"
        help="What the box keeps count of, and what it does in any stage. A stage has rules of its own too."
      />
      <Fields of={['counters', 'rules'].flatMap((name) => fieldAt(draft, [name]) ?? [])} />
      <TwistShelf />
    </>
  );
}
