import type { ReactNode } from 'react';
import { isEditable, useDocument } from '../document/document-store';
import { readAgain, save, saveAs } from './file-actions';
import { FileWarning } from './file-warning';

export function DesignFileWarning(): ReactNode {
  const name = useDocument((state) => state.file?.name);
  const onDisk = useDocument((state) => state.onDisk);
  if (!useDocument(isEditable)) return null;
  const saveElsewhere = { 'Save it elsewhere': saveAs };
  switch (onDisk) {
    case 'changed':
      return (
        <FileWarning
          message={`Something else has changed ${name}.`}
          choices={{ 'Load the disk’s version': readAgain, 'Keep mine': save }}
        />
      );
    case 'gone':
      return (
        <FileWarning
          message={`${name} was deleted or moved, or its disk was taken out.`}
          choices={{ 'Save it again': save, ...saveElsewhere }}
        />
      );
    case 'unreadable':
      return <FileWarning message={`${name} can no longer be read as a design.`} choices={saveElsewhere} />;
    default:
      return null;
  }
}
