/** The battery or mains adapter, with its diode and any switch. */
import { kindOfPart } from '../../catalog/parts/list';
import type { Design } from '../../design/schema/design';
import {
  lockHeldByPowerOf,
  type Source,
  sourceOf,
  type Switching,
  switchingOf,
} from '../../design/supply/source';
import {
  BATTERY,
  CELLS,
  type Component,
  GROUND,
  type NamedCircuit,
  one,
  type Purchase,
} from '../../model/circuits/circuit';
import { diode, POWER_DIODE, powerSwitch, reversed } from '../../model/circuits/components';

/** The diode, the switch or latch and any fuse carry all that the box takes, so they share one rating. */
interface Rating {
  amps: number;
  diode: Component;
}

const RATINGS: Rating[] = [
  { amps: 3, diode: POWER_DIODE },
  { amps: 5, diode: diode('SB540', 'Schottky, 5 A') },
  { amps: 10, diode: diode('10SQ045', 'Schottky, 10 A') },
  { amps: 15, diode: diode('15SQ045', 'Schottky, 15 A') },
];
/** The most for the hook-up wire of the shopping list. */
const THIN_WIRE_AMPS = 5;

const ratingFor = (amps: number): Rating =>
  RATINGS.find((rating) => rating.amps >= amps) ?? {
    amps,
    diode: diode(`${amps} A`, 'Schottky, 30 V or more'),
  };

/** `peakMa` is what the box takes with everything on at once. */
export function batteryCircuit(design: Design, peakMa: number): NamedCircuit {
  const source = sourceOf(design);
  const { battery, cells } = source;
  const volts = source.volts.nominal;
  const switching = switchingOf(design);
  // With a magnet lock it is the owner's alone.
  const hasSwitch = switching === 'bySwitch' || lockHeldByPowerOf(design) !== undefined;
  const isMains = design.power.battery === 'adapter';
  const hasFuse = design.power.battery === 'leadAcid';
  const amps = Math.ceil(peakMa / 1000);
  const rating = ratingFor(amps);
  return {
    name: isMains ? 'Adapter' : 'Battery',
    what: battery.cellSize
      ? `${cells} ${battery.cellSize} cells, ${volts} V`
      : `${battery.name}${isMains ? `, ${volts} V` : ''}`,
    body: { symbol: 'battery' },
    legs: [
      {
        name: '+ (red)',
        rail: switching === 'byLatch' ? CELLS : BATTERY,
        through: [reversed(rating.diode), ...(hasSwitch ? [powerSwitch(rating.amps)] : [])],
        isInput: true,
      },
      { name: '− (black)', rail: GROUND },
    ],
    buy: [
      holderOf(source),
      isMains ? one(`${battery.buy}, ${volts} V, ${amps} A`) : { item: battery.buy, count: cells },
      ...(hasFuse ? [one(`Fuse, ${rating.amps} A, with a holder for the + lead`)] : []),
      ...Object.values(design.parts).flatMap(
        (part) => kindOfPart(part).cutsPower?.buy(part, rating.amps) ?? [],
      ),
      ...(amps > THIN_WIRE_AMPS
        ? [one(`Wire for ${rating.amps} A, for the battery’s leads and the rails`)]
        : []),
    ],
    notes: [
      `The diode in the + lead saves the box from ${isMains ? 'a plug that is wired' : 'a battery that is put in'} backwards.`,
      ...(hasFuse
        ? ['A lead battery can set a shorted wire alight. Put its fuse right at its + terminal.']
        : []),
      ...switchingNotes(switching, hasSwitch, isMains),
    ],
  };
}

const holderOf = ({ battery, cells }: Source): Purchase =>
  one(battery.connector ?? `Holder for ${cells} ${battery.cellSize} cells`);

function switchingNotes(switching: Switching, hasSwitch: boolean, isMains: boolean): string[] {
  if (switching === 'byFindersBattery')
    return [
      'Finders bring the battery, so mount its holder or clip where they can reach it while the box is locked, and out of the rain. The one on the shopping list is for your own tests.',
    ];
  if (switching === 'never' && hasSwitch)
    return ['This box is locked only while it is on, so put the power switch where finders cannot reach it.'];
  return hasSwitch && !isMains
    ? ['A sleeping board still drains its battery, so the switch must be off between finders.']
    : [];
}
