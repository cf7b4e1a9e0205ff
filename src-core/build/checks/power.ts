/** The battery must be able to run the box. */
import { currentInWords } from '../../base/power-wording';
import { sum } from '../../base/sum';
import { allOf, quote } from '../../base/wording';
import { BOARD_NAMES, boardOf, BOARDS } from '../../catalog/boards/list';
import { circuitsOf, kindOfPart } from '../../catalog/parts/list';
import { stepMs } from '../../catalog/steps/length';
import { lockOpenedBy } from '../../catalog/steps/list';
import { cuesOf } from '../../design/box/cue-list';
import { boardCount } from '../../design/box/ring';
import type { Design } from '../../design/schema/design';
import type { Power } from '../../design/schema/power';
import { BATTERIES } from '../../design/supply/batteries';
import {
  cellsNeeded,
  firstCoil,
  latchOf,
  lockHeldByPowerOf,
  type Source,
  sourceOf,
} from '../../design/supply/source';
import { MOST_VOLTS } from '../../model/box/surroundings';
import { stepsIn } from '../../model/cues/step';
import { error, type Fix, type Problem, setTo, warning } from '../../model/schema/problem';
import { planWiring } from '../wiring/plan';
import { peakMaOf } from '../wiring/supply';

export const BATTERY = ['power', 'battery'];
export const BETWEEN_FINDS = ['power', 'betweenFinds'];
const CELLS = ['power', 'cells'];

export const useBattery = (label: string, battery: Power['battery']): Fix => ({
  label,
  edits: [
    { path: BATTERY, value: battery },
    { path: CELLS, value: undefined },
  ],
});
const USE_AA_CELLS = useBattery('Use AA cells', 'alkalineAa');
export const SWITCH_IT_OFF = setTo('Switch it off between finds', BETWEEN_FINDS, 'switchedOff');

export function checkPower(design: Design): Problem[] {
  const source = sourceOf(design);
  const errors = [checkVolts(design, source), checkSwitching(design)].flatMap((problem) => problem ?? []);
  if (errors.length > 0) return errors;
  return [
    checkSurge(design, source),
    checkBoardLoad(design),
    ...Object.entries(design.parts).map(([name, part]) =>
      kindOfPart(part).checkSupply?.(part, ['parts', name], source),
    ),
  ].flatMap((problem) => problem ?? []);
}

function checkVolts(design: Design, { battery, volts, leastVolts }: Source): Problem | undefined {
  const coil = firstCoil(design);
  const need =
    coil === undefined
      ? `the box needs over ${leastVolts} V to make a steady ${boardOf(design).volts} V from`
      : `${quote(coil)} needs over ${leastVolts} V to work`;
  const cause =
    volts.fresh > MOST_VOLTS
      ? `This battery gives ${volts.fresh} V when fresh, and the box bears ${MOST_VOLTS} V at the most.`
      : volts.nominal <= leastVolts && `This battery gives ${volts.nominal} V, and ${need}.`;
  if (!cause) return undefined;
  if (!battery.cellSize) return error(BATTERY, `${cause} Use AA cells.`, USE_AA_CELLS);
  const remedy = `Use ${cellsNeeded(design)} cells`;
  return error(CELLS, `${cause} ${remedy}.`, setTo(remedy, CELLS, undefined));
}

function checkSwitching(design: Design): Problem | undefined {
  const { battery, betweenFinds } = design.power;
  const [latch, magnet] = [latchOf(design), lockHeldByPowerOf(design)];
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

/** For each step that opens a lock: that lock, and those of its cue that are still being driven. */
function locksDrivenTogether(design: Design): string[][] {
  return cuesOf(design).flatMap(({ steps, path }) => {
    const stopsAtMs = new Map<string, number>();
    let ms = 0;
    return stepsIn(steps, path).flatMap(({ step }) => {
      // A finder can cut short a step that waits for a press.
      if (!step.steps && Number.isFinite(stepMs(step))) ms += stepMs(step);
      const opened = lockOpenedBy(step);
      if (opened === undefined) return [];
      const part = design.parts[opened];
      stopsAtMs.set(
        opened,
        ms + ((part && kindOfPart(part).current(part, boardOf(design)).perOpening?.ms) ?? 0),
      );
      return [[...stopsAtMs].flatMap(([lock, stopMs]) => (stopMs > ms ? lock : []))];
    });
  });
}

const STRONGER: [Power['battery'], remedy: string][] = [
  ['alkalineAa', 'Use AA cells'],
  ['rechargeableAa', 'Use rechargeable AA cells'],
  ['leadAcid', 'Use a lead battery'],
];

function checkSurge(design: Design, source: Source): Problem | undefined {
  const maOf = (locks: string[]): number =>
    boardCount(design) *
    sum(
      locks
        .flatMap((lock) => design.parts[lock] ?? [])
        .flatMap((part) => circuitsOf(part, boardOf(design)))
        .map((each) => peakMaOf(each, source)),
    );
  const [locks = []] = locksDrivenTogether(design).toSorted((one, other) => maOf(other) - maOf(one));
  const ma = maOf(locks);
  if (ma <= source.battery.mostMa) return undefined;

  const [battery, remedy] = STRONGER.find(([each]) => BATTERIES[each].mostMa >= ma) ?? [
    'adapter',
    'Use a mains adapter',
  ];
  const takes = locks.length > 1 ? 'open together and take' : 'takes';
  const orElse = locks.length > 1 ? ', or put a wait between the steps that open them' : '';
  const message = `${allOf(locks.map(quote))} ${takes} up to ${currentInWords(ma)}, which is too much for ${source.name}: the battery sags, and the box restarts still locked. ${remedy}${orElse}.`;
  return warning(BATTERY, message, useBattery(remedy, battery));
}

/** All that can be moved to the converter is there already. */
function checkBoardLoad(design: Design): Problem | undefined {
  const { peak, most } = planWiring(design).boardMa;
  if (peak <= most) return undefined;
  const stronger = BOARD_NAMES.find((name) => name === boardOf(design).strongerBoard);
  const fix = stronger && setTo(`Use a ${BOARDS[stronger].shortLabel}`, ['board'], stronger);
  const remedy = fix ? `${fix.label}, or fewer` : 'Use fewer';
  const message = `With everything on, the board and the parts on its own 5 V take ${Math.ceil(peak)} mA. Its regulator gives ${most} mA, so the box would restart. ${remedy} lamps, buzzers and relays.`;
  return warning(['board'], message, fix);
}
