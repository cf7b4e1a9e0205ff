import './add-menu.css';
import { Braces } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

interface Props {
  /** What each name stands for. */
  values: Record<string, string>;
  isFull: boolean;
  onAdd: (name: string) => void;
}

export function AddValueMenu({ values, isFull, onAdd }: Props): ReactNode {
  return (
    <MenuTrigger>
      <Button className="small" isDisabled={isFull}>
        <Braces /> Insert a value
      </Button>
      <Popover className="add-menu">
        <Menu onAction={(name) => onAdd(String(name))}>
          {Object.entries(values).map(([name, about]) => (
            <MenuItem key={name} id={name} textValue={name}>
              {`{${name}}`} <small>{about}</small>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
