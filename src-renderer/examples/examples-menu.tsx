import '../forms/add-menu.css';
import { Shapes } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover, Text } from 'react-aria-components';
import { openExample } from '../files/file-actions';
import { listExamples } from './examples';

export function ExamplesMenu(): ReactNode {
  const [examples] = useState(listExamples);
  return (
    <MenuTrigger>
      <Button className="quiet">
        <Shapes /> Examples
      </Button>
      <Popover className="add-menu" offset={4}>
        <Menu>
          {examples.map(({ name, about, text }) => (
            <MenuItem key={name} textValue={name} onAction={() => void openExample(text)}>
              <Text slot="label">{name}</Text>
              <Text slot="description" className="help">
                {about}
              </Text>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
