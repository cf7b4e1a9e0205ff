import type { ReactNode } from 'react';
import { NAMED_COLORS } from '../../../src-core/base/colors';
import { ownValue } from '../../../src-core/base/own-value';
import { formatPath } from '../../../src-core/base/path';
import { edit, endGesture } from '../../document/document-store';
import { asText, type ControlProps } from '../field-props';
import { ChoiceControl } from './plain-controls';

const OPTIONS = Object.keys(NAMED_COLORS).map((name): [string, string] => [
  name,
  name.charAt(0).toUpperCase() + name.slice(1),
]);

export function ColorControl(control: ControlProps): ReactNode {
  const { value, path, aria } = control;
  const hex = ownValue(NAMED_COLORS, asText(value)) ?? asText(value);
  return (
    <div className="color-control">
      <ChoiceControl {...control} options={OPTIONS} />
      {/^#[0-9a-f]{6}$/.test(hex) && (
        <input
          type="color"
          aria-label={`${aria['aria-label']}, mixed by hand`}
          value={hex}
          onChange={({ target }) => edit([{ path, value: target.value }], formatPath(path))}
          onBlur={endGesture}
        />
      )}
    </div>
  );
}
