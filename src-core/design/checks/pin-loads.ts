import { sum } from '../../base/sum';
import { quote } from '../../base/wording';
import { boardOf } from '../../catalog/boards/list';
import { kindOfPart } from '../../catalog/parts/list';
import { type Problem, setTo, warning } from '../../model/schema/problem';
import type { Design } from '../schema/design';

/** Dimming is no help: it shortens the pulses, and each is as strong as before. */
export function checkPinLoads(design: Design): Problem[] {
  const board = boardOf(design);
  const { mostPinMa, mostMa } = board.processor;
  const loads = Object.entries(design.parts).flatMap(([name, part]) => {
    const load = kindOfPart(part).pinLoad?.(part, board);
    return load ? { ...load, name, path: ['parts', name, 'resistorOhms'] } : [];
  });
  const overloads = loads
    .filter(({ pinMa }) => pinMa > mostPinMa)
    .map(({ name, path, pinMa, usualOhms }) =>
      warning(
        path,
        `${quote(name)} would take ${Math.ceil(pinMa)} mA from a pin that is made for ${mostPinMa} mA, which can ruin the pin. Give it a larger resistor.`,
        setTo(`Use ${usualOhms} Ω`, path, usualOhms),
      ),
    );
  const totalMa = sum(loads.map(({ fullMa }) => fullMa));
  if (overloads.length > 0 || totalMa <= mostMa) return overloads;

  const strong = loads.filter(({ ohms, usualOhms }) => ohms < usualOhms);
  const message = `With everything on, the pins would give ${Math.ceil(totalMa)} mA, and the chip bears ${mostMa} mA in all. Give the lamps and speakers larger resistors.`;
  const edits = strong.map(({ usualOhms, path }) => ({ path, value: usualOhms }));
  return [warning(strong[0]?.path ?? ['parts'], message, { label: 'Use the usual resistors', edits })];
}
