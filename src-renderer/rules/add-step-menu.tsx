import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type FieldProps, itemsOf } from '../forms/field-props';
import { pasteOffer, stepOffers } from './adding';
import { type Options, Picker } from './picker';

interface Props {
  list: FieldProps<'list'>;
  /** With this, such as "step 2", it is a bare + in that step's line. */
  holder?: string;
  /** After the kinds of step. */
  more?: Options;
}

export function AddStepMenu({ list, holder, more }: Props): ReactNode {
  return (
    <Picker
      className={holder ? 'quiet icon' : 'small'}
      menuClassName="step-menu"
      label={holder ? `Add to ${holder}` : 'Add Step'}
      isDisabled={itemsOf(list.value).length >= list.shape.max}
      sections={() => [...pasteOffer(list), ...(more ? [more] : []), ...stepOffers(list)]}
    >
      <Plus /> {!holder && 'Step'}
    </Picker>
  );
}
