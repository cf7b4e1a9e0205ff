import { useMemo } from 'react';
import { compareDesigns, type Comparison } from '../../src-core/link/compare';
import { useDocument } from '../document/document-store';
import { designOnBox, useBoard } from './board-store';

/** Absent while the design has errors, or no box with a design is connected. */
export function useComparison(): Comparison | undefined {
  const onBox = useBoard(designOnBox);
  const open = useDocument(({ compiled }) => compiled.image && compiled.design);
  return useMemo(() => onBox && open && compareDesigns(onBox, open), [onBox, open]);
}
