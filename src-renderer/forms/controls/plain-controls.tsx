import type { ReactNode } from 'react';
import { formatPath } from '../../../src-core/base/path';
import { edit, endGesture } from '../../document/document-store';
import { asText, type ControlProps } from '../field-props';

/** A text that may be longer than this gets several lines. */
const LONGEST_LINE = 500;

type TextProps = ControlProps<'text' | 'morse'> & { rows?: number };

export function TextControl({ shape, value, path, aria, rows }: TextProps): ReactNode {
  const isLong = rows !== undefined || (Number.isFinite(shape.maxLength) && shape.maxLength > LONGEST_LINE);
  const Input = isLong ? 'textarea' : 'input';
  return (
    <Input
      {...(isLong ? { rows: rows ?? 5 } : { type: 'text' })}
      {...aria}
      autoComplete="off"
      spellCheck={false}
      maxLength={Number.isFinite(shape.maxLength) ? shape.maxLength : undefined}
      value={asText(value)}
      onChange={({ target }) => {
        const typed = shape.isOptional && target.value === '' ? undefined : target.value;
        edit([{ path, value: typed }], formatPath(path));
      }}
      onBlur={endGesture}
    />
  );
}

export function FlagControl({ value, path, aria }: ControlProps): ReactNode {
  return (
    <input
      type="checkbox"
      {...aria}
      checked={value === true}
      onChange={({ target }) => edit([{ path, value: target.checked }])}
    />
  );
}

interface ChoiceProps extends ControlProps {
  options: [value: string, label: string][];
  /** Headings, each with the values that go under it. */
  groups?: [heading: string, values: string[]][];
}

export function ChoiceControl({ shape, value, path, aria, options, groups = [] }: ChoiceProps): ReactNode {
  const chosen = asText(value);
  const isListed = options.some(([option]) => option === chosen) || (chosen === '' && shape.isOptional);
  const grouped = groups.flatMap(([, values]) => values);
  const draw = ([option, label]: ChoiceProps['options'][number]): ReactNode => (
    <option key={option} value={option}>
      {label}
    </option>
  );
  return (
    <select
      {...aria}
      value={chosen}
      onChange={({ target }) => edit([{ path, value: target.value || undefined }])}
    >
      {shape.isOptional && <option value="">Not set</option>}
      {!isListed && <option value={chosen}>{chosen || 'Choose…'}</option>}
      {options.filter(([option]) => !grouped.includes(option)).map(draw)}
      {groups.map(([heading, values]) => (
        <optgroup key={heading} label={heading}>
          {options.filter(([option]) => values.includes(option)).map(draw)}
        </optgroup>
      ))}
    </select>
  );
}
