import { type LucideIcon, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { onFirstClick } from './first-click';
import { IconButton } from './icon-button';

interface Props {
  /** Such as "level 2". */
  name: string;
  icon?: LucideIcon;
  isDisabled?: boolean;
  onRemove: () => void;
}

/** The next item's bin slides under the pointer, so the second half of a double click must do nothing. */
export function RemoveButton({ name, icon = Trash2, isDisabled, onRemove }: Props): ReactNode {
  return (
    <IconButton
      label={`Remove ${name}`}
      icon={icon}
      isDisabled={isDisabled}
      onClick={onFirstClick(onRemove)}
    />
  );
}
