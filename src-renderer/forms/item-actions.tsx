import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatPath, type Path } from '../../src-core/base/path';
import type { Removal } from '../../src-core/studio/editing/removal-changes';
import { edit } from '../document/document-store';
import { IconButton } from '../widgets/icon-button';
import { RemoveButton } from '../widgets/remove-button';
import { removeAndLead } from './remove-and-lead';

interface Props {
  /** Such as "level 2". */
  name: string;
  list: Path;
  index: number;
  count: number;
  fewest: number;
  /** Where other things go with it. */
  removal?: () => Removal;
  onMoved?: (to: number) => void;
  onRemoved?: () => void;
}

/** The cursor goes with a moved item, so that the same key moves it further. */
function focusArrow(item: Path, way: 'up' | 'down'): void {
  const [up, down] = document.querySelectorAll<HTMLButtonElement>(
    `[data-item="${CSS.escape(formatPath(item))}"] button`,
  );
  (way === 'up' ? [up, down] : [down, up]).find((arrow) => !arrow?.disabled)?.focus();
}

export function ItemActions({
  name,
  list,
  index,
  count,
  fewest,
  removal,
  onMoved,
  onRemoved,
}: Props): ReactNode {
  const path = [...list, index];
  const move = (to: number): void => {
    flushSync(() => {
      edit([{ path, swapWith: to }]);
      onMoved?.(to);
    });
    focusArrow([...list, to], to < index ? 'up' : 'down');
  };
  const remove = (): Promise<void> =>
    removeAndLead(name, removal?.() ?? { edits: [{ path, value: undefined }], changes: [] }, onRemoved);
  return (
    <div className="item-actions" data-item={formatPath(path)}>
      <IconButton
        label={`Move ${name} up`}
        icon={ArrowUp}
        isDisabled={index === 0}
        onPress={() => move(index - 1)}
      />
      <IconButton
        label={`Move ${name} down`}
        icon={ArrowDown}
        isDisabled={index === count - 1}
        onPress={() => move(index + 1)}
      />
      <RemoveButton name={name} isDisabled={count <= fewest} onRemove={() => void remove()} />
    </div>
  );
}
