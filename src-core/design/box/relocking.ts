/** How the locks of a box come to be locked again. */
import { kindOfPart } from '../../catalog/parts/list';
import { isSpringy, wakingKeys } from '../../catalog/parts/roles';
import { kindOfStage } from '../../catalog/puzzles/list';
import type { Parts } from '../../model/box/parts';
import { engineNumber } from '../../model/engine/facts';
import type { Relocking } from '../../model/kinds/part-abilities';
import type { Design } from '../schema/design';

/** Each lock, by its name. */
export const relockingsOf = (parts: Parts): [name: string, Relocking][] =>
  Object.entries(parts).flatMap(([name, part]) => {
    const relocking = kindOfPart(part).relocks?.(part);
    return relocking === undefined ? [] : [[name, relocking]];
  });

export const locksThat = (parts: Parts, ...ways: Relocking[]): string[] =>
  relockingsOf(parts).flatMap(([name, way]) => (ways.includes(way) ? name : []));

export const boltsOf = (parts: Parts): string[] => locksThat(parts, 'boltByLid', 'boltByPress');

/** For so long after a bolt has locked, its finder can draw it back again. */
export const SECOND_CHANCE_MS = engineNumber('parts/servo-bolt.cpp', 'SECOND_CHANCE_MS');

/**
 * The keys that lock a bolt which has no lid switch: only those that are pressed on purpose. Shutting the lid is
 * a knock, putting a wire back is a press, and so is hanging up the loop of a buzz wire.
 */
export function boltKeysOf({ parts, stages }: Design): string[] {
  const accidental = stages.flatMap((stage) => kindOfStage(stage).accidentalKeys?.(stage) ?? []);
  return wakingKeys(parts).filter((key) => isSpringy(parts, key) && !accidental.includes(key));
}
