import { Ellipsis, GripVertical } from 'lucide-react';
import type { HTMLAttributes, KeyboardEvent, ReactNode } from 'react';
import type { Path } from '../../src-core/base/path';
import { nextPlace } from '../../src-core/studio/rules/moving';
import { useIsLit } from '../bench/lit-rules';
import { draftNow, fieldAt, type FieldProps } from '../forms/field-props';
import { commitTyping } from '../widgets/committed-input';
import { RemoveButton } from '../widgets/remove-button';
import { dragHandle } from './dragging';
import { type Options, Picker } from './picker';
import { copy, cut, duplicate, move, remove } from './rearranging';
import { Sentence } from './sentence';

interface Props {
  item: FieldProps;
  /** Such as "step 2". */
  name: string;
  /** The cue, or the list of rules, within which the keyboard moves it. */
  root: Path;
  lead?: string;
  dropTarget: HTMLAttributes<HTMLElement>;
  /** A button of its own, after those that every line has. */
  children?: ReactNode;
}

const WAYS: Record<string, 'up' | 'down'> = { ArrowUp: 'up', ArrowDown: 'down' };

/** An open menu holds on to the cursor, which is to go with the item. */
const afterMenu = (act?: () => void): (() => void) | undefined => act && (() => void setTimeout(act));

/** The sentence of a step or a rule, with what moves, copies and removes it. */
export function Line({ item, name, root, lead, dropTarget, children }: Props): ReactNode {
  const isLit = useIsLit(item.path);
  const mover = (way: 'up' | 'down'): (() => void) | undefined => {
    const place = nextPlace(fieldAt(draftNow(), root) as FieldProps, item, way);
    return place && (() => move(item.path, place));
  };
  const actions = (): Options[] => [
    {
      options: [
        { label: 'Move up', aside: 'Alt+↑', pick: afterMenu(mover('up')) },
        { label: 'Move down', aside: 'Alt+↓', pick: afterMenu(mover('down')) },
      ],
    },
    {
      options: [
        { label: 'Duplicate', pick: afterMenu(() => duplicate(item.path)) },
        { label: 'Copy', pick: () => copy(item) },
        { label: 'Cut', pick: afterMenu(() => cut(item)) },
      ],
    },
  ];
  const takeArrow = (event: KeyboardEvent<HTMLElement>): void => {
    const way = WAYS[event.key];
    // React also brings here the keys of a menu that is open.
    if (!event.altKey || !way || !event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    event.stopPropagation();
    commitTyping();
    mover(way)?.();
  };
  return (
    <div className="line" data-lit={isLit} onKeyDownCapture={takeArrow} {...dragHandle(item)} {...dropTarget}>
      <GripVertical className="grip" />
      <Sentence item={item} name={name} lead={lead} />
      <div className="line-tools">
        <Picker className="quiet icon item-menu" label={`Move or copy ${name}`} sections={actions}>
          <Ellipsis />
        </Picker>
        <RemoveButton name={name} onRemove={() => remove(item.path)} />
      </div>
      <div className="line-button">{children}</div>
    </div>
  );
}
