import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { Contact } from '../../../model/signals/contact';
import { drawnColor } from '../shared/fields';

export const jumperSchema = described(
  z.strictObject({
    type: z.literal('jumper'),
    pin: pin('One end', 'The pin at one end of the lead.'),
    otherPin: pin('Other end', 'The pin at its other end.'),
    color: drawnColor.default('yellow'),
  }),
  'Jumper',
  'A lead between two pins. It is on while it joins them.',
);

export const jumper: PartKind<z.output<typeof jumperSchema>> = {
  ends: () => [{ role: 'key' }],
  staysAsLeft: () => true,
  record: record('Jumper', 'A lead between two pins.', {
    key: fields.ownRole('key'),
    pin: fields.pin('the pin that reads it'),
    otherPin: fields.pin('the pin at its other end'),
  }),
  inputPins: ['pin', 'otherPin'],
  simulate(part, chip) {
    const [read, driven] = [chip.pin(part.pin), chip.pin(part.otherPin)];
    let isJoined = false;
    const conduct = (): void => read.hold(isJoined && driven.output === 'low' ? false : undefined);
    driven.onChange(conduct);
    const key = new Contact(chip, (isClosed) => {
      isJoined = isClosed;
      conduct();
    });
    return { keys: [key] };
  },
};
