import '../forms/add-menu.css';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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
import { namesIn } from '../../src-core/design/schema/draft';
import { stockPatterns, type StockStep, stockTunes } from '../../src-core/studio/cues/stock-steps';
import { useDraft } from '../forms/field-props';
import { RingtoneDialog } from './ringtone-dialog';

interface Props {
  onAdd: (step: object) => void;
}

export function StockMenu({ onAdd }: Props): ReactNode {
  const [isPasting, setPasting] = useState(false);
  return (
    <>
      <MenuTrigger>
        <Button className="small">
          <Sparkles /> Ready-made
        </Button>
        <Popover className="add-menu" offset={4}>
          <Offers onAdd={onAdd} onPaste={() => setPasting(true)} />
        </Popover>
      </MenuTrigger>
      {isPasting && <RingtoneDialog onAdd={onAdd} onClose={() => setPasting(false)} />}
    </>
  );
}

function Offers({ onAdd, onPaste }: Props & { onPaste: () => void }): ReactNode {
  const draft = useDraft();
  const hasVoice = namesIn(draft, 'voice').length > 0;
  const patterns = stockPatterns(draft);
  const offer = ({ name, about, step }: StockStep): ReactNode => (
    <Offer key={name} name={name} about={about} onAction={() => onAdd(step)} />
  );
  return (
    <Menu className="stock-menu">
      <MenuSection>
        <Header>Tunes</Header>
        {hasVoice ? (
          <>
            {stockTunes().map(offer)}
            <Offer name="Paste a ringtone…" about="Any tune in RTTTL." onAction={onPaste} />
          </>
        ) : (
          <Offer name="None without a speaker" about="Add one under Parts and pins." />
        )}
      </MenuSection>
      <MenuSection>
        <Header>Light patterns</Header>
        {patterns.map(offer)}
        {patterns.length === 0 && <Offer name="None without a light" about="Add one under Parts and pins." />}
      </MenuSection>
    </Menu>
  );
}

function Offer({ name, about, onAction }: { name: string; about: string; onAction?: () => void }): ReactNode {
  return (
    <MenuItem textValue={name} isDisabled={!onAction} onAction={onAction}>
      <Text slot="label">{name}</Text>
      <Text slot="description" className="help">
        {about}
      </Text>
    </MenuItem>
  );
}
