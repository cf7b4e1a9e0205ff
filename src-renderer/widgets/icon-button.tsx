import type { LucideIcon } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';

interface Props {
  label: string;
  icon: LucideIcon;
  isDisabled?: boolean;
  /** For one that switches something on and off. */
  'aria-pressed'?: boolean;
  onPress?: () => void;
  /** In place of `onPress`, where it matters how the button was clicked. */
  onClick?: (event: MouseEvent) => void;
}

export function IconButton({ label, icon: Icon, ...behaviour }: Props): ReactNode {
  return (
    <TooltipTrigger delay={500}>
      <Button className="quiet icon" aria-label={label} {...behaviour}>
        <Icon />
      </Button>
      <Tooltip className="tooltip" offset={4}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
