import './editors.css';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCoordinates, readCoordinates } from '../../../src-core/base/coordinates/coordinates';
import { asText, type ControlProps } from '../field-props';
import { TextControl } from './plain-controls';

/** Shows back what was understood. Why something was not is a problem of the design, and shown as one. */
export function CoordinatesControl(control: ControlProps<'text'>): ReactNode {
  const typed = asText(control.value);
  const { coordinates } = readCoordinates(typed);
  return (
    <div className="coordinates-control">
      {/* With a limit, the field would cut a long link short without a word. */}
      <TextControl {...control} shape={{ ...control.shape, maxLength: Infinity }} />
      <p role="status" className={coordinates ? 'understood' : ''}>
        {coordinates ? (
          <>
            <MapPin aria-hidden /> {formatCoordinates(coordinates)}{' '}
            <small>
              {coordinates.latitude.toFixed(5)}, {coordinates.longitude.toFixed(5)}
            </small>
          </>
        ) : (
          typed !== '' && <small>Not understood yet</small>
        )}
      </p>
    </div>
  );
}
