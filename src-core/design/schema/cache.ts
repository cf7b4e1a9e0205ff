import { z } from 'zod';
import { choice, coordinates, described, whole } from '../../model/schema/fields';

export const cacheSchema = described(
  z.strictObject({
    gcCode: described(z.string().max(10), 'GC code', 'Of its listing, such as GC9GNKE.').optional(),
    type: choice('Type', "A mystery's final must lie within 2 miles of where it is posted.", {
      traditional: 'Traditional',
      multi: 'Multi-cache',
      mystery: 'Mystery',
    }).default('traditional'),
    posted: coordinates('Posted at', 'The coordinates at the top of its listing.').optional(),
    final: coordinates('Final', 'Any text or Morse with {final} in it gives these.').optional(),
    hint: described(z.string().max(300), 'Hint', 'Hidden by ROT13, except [in brackets].').optional(),
    findsBefore: whole(
      'Earlier finds',
      "Added to the box's own count of wins for {finder}.",
      0,
      60_000,
    ).default(0),
  }),
  'Geocache',
  'The listing that this box belongs to.',
);
