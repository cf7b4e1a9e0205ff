import './control.css';
import type { ReactNode } from 'react';
import type { ControlProps } from '../field-props';
import { ColorControl } from './color-control';
import { MorseControl } from './morse-control';
import { NumberControl } from './number-control';
import { PartControl, PartsControl } from './part-controls';
import { PinControl } from './pin-control';
import { ChoiceControl, FlagControl, TextControl } from './plain-controls';
import { SequenceControl } from './sequence-control';

/** The input for a single value, chosen by its shape. */
export function Control({ shape, ...rest }: ControlProps): ReactNode {
  switch (shape.kind) {
    case 'number':
      return <NumberControl shape={shape} {...rest} />;
    case 'text':
      return <TextControl shape={{ ...shape, kind: 'text' }} {...rest} />;
    case 'morse':
      return <MorseControl shape={{ ...shape, kind: 'morse' }} {...rest} />;
    case 'choice':
      return <ChoiceControl shape={shape} {...rest} options={Object.entries(shape.labels)} />;
    case 'flag':
      return <FlagControl shape={shape} {...rest} />;
    case 'pin':
      return <PinControl shape={shape} {...rest} />;
    case 'color':
      return <ColorControl shape={shape} {...rest} />;
    case 'part':
      return <PartControl shape={shape} {...rest} />;
    case 'list':
      return shape.item.kind === 'part' && !shape.hints.isSequence ? (
        <PartsControl shape={shape} {...rest} />
      ) : (
        <SequenceControl shape={shape} {...rest} renderItem={(item) => <Control {...item} />} />
      );
    default:
      return null;
  }
}
