import type { ReactNode } from 'react';
import { edit } from '../document/document-store';
import type { FieldProps } from './field-props';

export function StartAfresh({ path }: FieldProps): ReactNode {
  return (
    <p className="empty">
      What the file has here cannot be shown.{' '}
      <button onClick={() => edit([{ path, value: undefined }])}>Remove it</button>
    </p>
  );
}
