import '../forms/add-menu.css';
import type { ReactNode } from 'react';
import {
  Button,
  Header,
  Menu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  Text,
} from 'react-aria-components';

export interface Option {
  label: string;
  about?: string;
  /** Before the label, such as a dot of colour. */
  picture?: ReactNode;
  /** In place of `about`, a word or two at the end of its line. */
  aside?: string;
  isChosen?: boolean;
  /** Absent for one that cannot be picked. */
  pick?: () => void;
}

export interface Options {
  heading?: string;
  options: Option[];
}

interface Props {
  /** For a screen reader. */
  label: string;
  className: string;
  menuClassName?: string;
  /** Not asked until the menu opens, since a screen has hundreds. */
  sections: () => Options[];
  /** Whether it stays open, for several to be ticked. */
  takesSeveral?: boolean;
  isDisabled?: boolean;
  onClose?: () => void;
  children: ReactNode;
}

/** A button that opens a menu. */
export function Picker({ label, className, isDisabled, onClose, children, ...menu }: Props): ReactNode {
  return (
    <MenuTrigger onOpenChange={(isOpen) => isOpen || onClose?.()}>
      <Button className={className} aria-label={label} isDisabled={isDisabled}>
        {children}
      </Button>
      <Popover className="add-menu" offset={4}>
        <OpenMenu {...menu} />
      </Popover>
    </MenuTrigger>
  );
}

function OpenMenu({
  sections,
  menuClassName = '',
  takesSeveral,
}: Pick<Props, 'sections' | 'menuClassName' | 'takesSeveral'>): ReactNode {
  const filled = sections().filter(({ options }) => options.length > 0);
  const several = takesSeveral ? 'multiple' : 'single';
  return (
    <Menu className={`picker-menu ${menuClassName}`}>
      {filled.map(({ heading, options }, section) => {
        const idOf = (index: number): string => `${section}.${index}`;
        return (
          <MenuSection
            key={section}
            selectionMode={options.some(({ isChosen }) => isChosen !== undefined) ? several : 'none'}
            selectedKeys={options.flatMap(({ isChosen }, index) => (isChosen ? idOf(index) : []))}
          >
            {heading && <Header>{heading}</Header>}
            {options.map(({ label, about, picture, aside, pick }, index) => (
              <MenuItem key={index} id={idOf(index)} textValue={label} isDisabled={!pick} onAction={pick}>
                <Text slot="label">
                  {picture}
                  {label}
                </Text>
                {(about ?? aside) && (
                  <Text slot="description" className={about ? 'help' : 'aside'}>
                    {about ?? aside}
                  </Text>
                )}
              </MenuItem>
            ))}
          </MenuSection>
        );
      })}
    </Menu>
  );
}
