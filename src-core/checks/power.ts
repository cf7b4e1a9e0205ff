/** The battery must be able to run the box, and last. */
import { quote } from '../common/wording';
import { BOARDS } from '../design/boards';
import { error, type Fix, type Problem, setTo, warning } from '../design/problem';
import { boardCount } from '../design/ring';
import type { Design } from '../design/schema';
import { boardLeftOnMa, isStock } from '../power/boards';
import {
  cellsNeeded,
  daysAt,
  firstPart,
  isLeftOn,
  LOCK_VOLTS,
  lockOn12V,
  type Source,
  sourceOf,
} from '../power/source';
import { aboutDays, currentInWords } from '../power/wording';
import { MAGNET_MA } from '../wiring/circuits/locks';

const BATTERY = ['power', 'battery'];
const CELLS = ['power', 'cells'];
const BETWEEN_FINDS = ['power', 'betweenFinds'];

const USE_AA_CELLS: Fix = {
  label: 'Use AA cells',
  edits: [
    { path: BATTERY, value: 'alkalineAa' },
    { path: CELLS, value: undefined },
  ],
};
const SWITCH_IT_OFF = setTo('Switch it off between finds', BETWEEN_FINDS, 'switchedOff');

export function checkPower(design: Design): Problem[] {
  const source = sourceOf(design);
  const errors = [checkVolts(design, source), checkSwitching(design)].flatMap((problem) => problem ?? []);
  if (errors.length > 0) return errors;
  return [checkBlock(design), checkLeftOn(design, source), checkMeter(design, source)].flatMap(
    (problem) => problem ?? [],
  );
}

function checkVolts(design: Design, { battery, volts, leastVolts }: Source): Problem | undefined {
  const lock = lockOn12V(design);
  const objection =
    volts > LOCK_VOLTS
      ? `the board takes ${LOCK_VOLTS} V at the most`
      : lock !== undefined && volts < LOCK_VOLTS
        ? `${quote(lock)} needs ${LOCK_VOLTS} V to work`
        : volts <= leastVolts
          ? `the box needs over ${leastVolts} V to make a steady 5 V from`
          : undefined;
  if (!objection) return undefined;
  const cause = `This battery gives ${volts} V, and ${objection}.`;
  if (!battery.cellSize) return error(BATTERY, `${cause} Use AA cells.`, USE_AA_CELLS);
  const remedy = `Use ${cellsNeeded(design)} cells`;
  return error(CELLS, `${cause} ${remedy}.`, setTo(remedy, CELLS, undefined));
}

function checkSwitching(design: Design): Problem | undefined {
  const { battery, betweenFinds } = design.power;
  const [latch, magnet] = [firstPart(design, 'powerLatch'), firstPart(design, 'magnet')];
  if (latch !== undefined && betweenFinds !== 'switchedOff') {
    const message = `The power latch ${quote(latch)} switches this box off between finds. Choose that, or remove the latch.`;
    return error(BETWEEN_FINDS, message, SWITCH_IT_OFF);
  }
  if (betweenFinds !== 'noBattery') return undefined;
  if (magnet !== undefined) {
    const message = `With no battery, ${quote(magnet)} would stand open between finds. Leave the box on, or use a servo or a solenoid.`;
    return error(BETWEEN_FINDS, message, setTo('Leave it on', BETWEEN_FINDS, 'leftOn'));
  }
  if (battery !== 'adapter' && battery !== 'leadAcid') return undefined;
  return error(BATTERY, 'No finder carries this. Ask them for AA cells or a 9 V block.', USE_AA_CELLS);
}

function checkBlock(design: Design): Problem | undefined {
  const servo = firstPart(design, 'servo');
  if (design.power.battery !== 'block9V' || servo === undefined) return undefined;
  const message = `A 9 V block often cannot move a servo: ${quote(servo)} takes up to 800 mA, so the block sags and the box restarts still locked. Use AA cells.`;
  return warning(BATTERY, message, USE_AA_CELLS);
}

function checkMagnet(magnet: string, source: Source): Problem {
  const message = `${quote(magnet)} takes up to ${currentInWords(MAGNET_MA)} all the time. It empties ${source.name} in ${aboutDays(daysAt(source, MAGNET_MA))}, and the box then stands open. Use a mains adapter, or a servo or a solenoid.`;
  return warning(BATTERY, message, setTo('Use a mains adapter', BATTERY, 'adapter'));
}

function checkLeftOn(design: Design, source: Source): Problem | undefined {
  if (!isLeftOn(design) || design.power.battery === 'adapter') return undefined;
  const magnet = firstPart(design, 'magnet');
  if (magnet !== undefined) return checkMagnet(magnet, source);
  const neverSleeps = design.sleepAfterMs === 'never';
  if (!neverSleeps && !isStock(design)) return undefined;

  const ma = boardLeftOnMa(design);
  const days = daysAt(source, boardCount(design) * ma);
  const cause = neverSleeps
    ? `This box never sleeps, and its ${BOARDS[design.board].label} takes ${currentInWords(ma)}.`
    : `A stock ${BOARDS[design.board].label} takes ${currentInWords(ma)} even asleep.`;
  const effect = `Left on, it empties ${source.name} in ${aboutDays(days)}.`;
  if (design.power.betweenFinds !== 'leftOn')
    return warning(
      ['sleepAfterMs'],
      `${cause} ${effect} Let it sleep: only then does its latch switch it off.`,
    );
  const orElse = neverSleeps ? 'let finders bring the battery' : 'use a Pro Mini without its power LED';
  return warning(
    BETWEEN_FINDS,
    `${cause} ${effect} Give it a switch or a power latch, or ${orElse}.`,
    SWITCH_IT_OFF,
  );
}

/** The meter lies behind the battery's diode. */
const DIODE_VOLTS = 0.3;

function checkMeter(design: Design, { volts }: Source): Problem | undefined {
  const name = firstPart(design, 'battery') ?? '';
  const meter = design.parts[name];
  if (meter?.type !== 'battery' || meter.lowVolts < volts - DIODE_VOLTS) return undefined;
  const path = ['parts', name, 'lowVolts'];
  const lower = Number((0.85 * volts).toFixed(1));
  const message = `Even a fresh battery of ${volts} V would count as low. Set a lower voltage.`;
  return warning(path, message, setTo(`Low under ${lower} V`, path, lower));
}
