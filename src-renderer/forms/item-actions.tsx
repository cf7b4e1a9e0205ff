import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatPath, type Path } from '../../src-core/design/path';
import { edit } from '../document/document-store';
import { IconButton } from '../widgets/icon-button';

interface Props {
  /** Such as "level 2". */
  name: string;
  list: Path;
  index: number;
  count: number;
  fewest: number;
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

export function ItemActions({ name, list, index, count, fewest, onMoved, onRemoved }: Props): ReactNode {
  const path = [...list, index];
  const move = (to: number): void => {
    flushSync(() => {
      edit([{ path, swapWith: to }]);
      onMoved?.(to);
    });
    focusArrow([...list, to], to < index ? 'up' : 'down');
  };
  const remove = (): void => {
    edit([{ path, value: undefined }]);
    onRemoved?.();
  };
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
      <IconButton label={`Remove ${name}`} icon={Trash2} isDisabled={count <= fewest} onPress={remove} />
    </div>
  );
}
