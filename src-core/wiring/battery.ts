/** The battery or mains adapter, with its diode and any switch. */
import type { Design } from '../design/schema';
import { lockOn12V, type Source, sourceOf, type Switching, switchingOf } from '../power/source';
import { BATTERY, CELLS, GROUND, type NamedCircuit, one, type Purchase } from './circuit';
import { SOLENOID_MA } from './circuits/locks';
import { POWER_DIODE, POWER_SWITCH, reversed } from './components';

/** `drawMa` is the most that the boards and parts take at 5 V. */
export function batteryCircuit(design: Design, drawMa: number): NamedCircuit {
  const source = sourceOf(design);
  const { battery, cells, volts } = source;
  const switching = switchingOf(design);
  const hasSwitch = switching !== 'byLatch' && design.power.betweenFinds === 'switchedOff';
  const isMains = design.power.battery === 'adapter';
  const amps = Math.ceil((drawMa + (lockOn12V(design) === undefined ? 0 : SOLENOID_MA)) / 1000);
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
        through: [reversed(POWER_DIODE), ...(hasSwitch ? [POWER_SWITCH] : [])],
        isInput: true,
      },
      { name: '− (black)', rail: GROUND },
    ],
    buy: [
      holderOf(source),
      isMains ? one(`${battery.buy}, ${volts} V, ${amps} A`) : { item: battery.buy, count: cells },
    ],
    notes: [
      `The diode in the + lead saves the box from ${isMains ? 'a plug that is wired' : 'a battery that is put in'} backwards.`,
      ...(design.power.battery === 'leadAcid'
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
