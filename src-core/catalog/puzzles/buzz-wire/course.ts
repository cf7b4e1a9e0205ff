/** To the engine a buzz wire is three buttons. To its builder it is two posts, a bent wire and a loop. */
import type { Design } from '../../../design/schema/design';
import { type Circuit, one } from '../../../model/circuits/circuit';
import { resistor } from '../../../model/circuits/components';
import { contactLegs } from '../../parts/circuits/keys';
import type { PartOf } from '../../parts/circuits/table';

export type BuzzPiece = 'start post' | 'bent wire' | 'finish post';

/** What the part of this name really is, if it is a button of a buzz wire. */
export function buzzPieceOf({ stages, parts }: Design, name: string): BuzzPiece | undefined {
  if (parts[name]?.type !== 'button') return undefined;
  for (const stage of stages) {
    if (stage.puzzle !== 'buzzWire') continue;
    if (name === stage.startKey) return 'start post';
    if (name === stage.wireKey) return 'bent wire';
    if (name === stage.finishKey) return 'finish post';
  }
  return undefined;
}

/** Finders touch this bare metal, so a resistor takes their static off the pin. */
export function buzzCircuit(piece: BuzzPiece, part: PartOf<'button'>): Circuit {
  const [toPin, toRail] = contactLegs(part, 'leg');
  const metal = { ...toPin, name: piece, through: [resistor(1000)] };
  if (piece !== 'bent wire') {
    return {
      what: piece,
      legs: [metal],
      buy: [one('Brass bolt, M4 by 30 mm, with two nuts and a solder tag')],
    };
  }
  return {
    what: 'bent wire and its loop',
    body: { symbol: 'switch' },
    legs: [metal, { ...toRail, name: 'loop', through: part.wiredTo === 'supply' ? [resistor(1000)] : [] }],
    buy: [
      one('Bare copper or brass wire, 2 to 3 mm thick and 1 m long, for the course and its loop'),
      one('Flexible lead and an insulated handle, for the loop'),
    ],
    notes: [
      'Thread the loop on the bent wire before you fix its ends. Of its five holes, the inner pair is for the wire, the outer pair for the posts, and the middle one for the loop’s lead. The loop must reach each post: sleeve the wire there so that a resting loop is no mistake. The posts and the wire must not touch each other. One loop serves all three, so in the design their other legs must all go to the same rail.',
    ],
  };
}
