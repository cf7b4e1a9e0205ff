/** Where the parts sit on the lid, and the edits that move them. */
import type { z } from 'zod';
import { ownValue } from '../../base/own-value';
import type { Edit } from '../../model/schema/problem';
import type { Design } from '../schema/design';
import { lidSchema } from '../schema/lid';

export type LidLayout = z.output<typeof lidSchema>;
export type Place = LidLayout['places'][string];

/** About as far apart as two parts with their captions need to be. */
const ELBOW_ROOM_MM = 40;

/** Without places of parts that are gone, and with none beyond an edge. */
export function layoutOf({ lid = lidSchema.parse({}), parts }: Design): LidLayout {
  const places = Object.entries(lid.places)
    .filter(([name]) => Object.hasOwn(parts, name))
    .map(([name, place]): [string, Place] => [name, keptOn(lid, place)]);
  return { ...lid, places: Object.fromEntries(places) };
}

export const placeOf = ({ places }: LidLayout, name: string): Place | undefined => ownValue(places, name);

export function keptOn({ widthMm, heightMm }: LidLayout, { xMm, yMm }: Place): Place {
  const within = (mm: number, most: number): number => Math.min(most, Math.max(0, Math.round(mm)));
  return { xMm: within(xMm, widthMm), yMm: within(yMm, heightMm) };
}

/** The first spot, reading from the top left, that no part is near. On a full lid, its middle. */
export function freePlace(lid: LidLayout): Place {
  const taken = Object.values(lid.places);
  for (let yMm = 25; yMm < lid.heightMm - 10; yMm += ELBOW_ROOM_MM + 5) {
    for (let xMm = 25; xMm < lid.widthMm - 10; xMm += ELBOW_ROOM_MM + 10) {
      if (taken.every((place) => Math.hypot(place.xMm - xMm, place.yMm - yMm) >= ELBOW_ROOM_MM))
        return { xMm, yMm };
    }
  }
  return keptOn(lid, { xMm: lid.widthMm / 2, yMm: lid.heightMm / 2 });
}

/** With no place, it comes off the lid. */
export const movePart = (name: string, place: Place | undefined): Edit => ({
  path: ['lid', 'places', name],
  value: place,
});

/** Parts that the new edge would leave outside move in to it. */
export function resizeLid(lid: LidLayout, side: 'widthMm' | 'heightMm', mm: number): Edit[] {
  const axis = side === 'widthMm' ? 'xMm' : 'yMm';
  const outside = Object.entries(lid.places).filter(([, place]) => place[axis] > mm);
  return [
    { path: ['lid', side], value: mm },
    ...outside.map(([name, place]) => movePart(name, { ...place, [axis]: mm })),
  ];
}
