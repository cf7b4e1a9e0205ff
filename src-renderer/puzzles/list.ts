import type { ComponentType } from 'react';
import type { PuzzleName } from '../../src-core/catalog/puzzles/list';
import { LightsOutField } from './lights-out/fixed-solutions';
import { MemoryField } from './memory/levels-editor';
import type { StageFieldProps } from './shared/stage-field';

/** For the puzzles whose form shows more than their schema gives: what draws each field of the stage. */
export const STAGE_FIELDS: Partial<Record<PuzzleName, ComponentType<StageFieldProps>>> = {
  memory: MemoryField,
  lightsOut: LightsOutField,
};
