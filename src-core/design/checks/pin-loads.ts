import { sum } from '../../base/sum';
import { quote } from '../../base/wording';
import { boardOf } from '../../catalog/boards/list';
import { LED_OHMS, SOUNDER_OHMS } from '../../catalog/parts/shared/fields';
import { fullMa, isPinDriven, type PinDriven, pinMa } from '../../catalog/parts/shared/pin-loads';
import { type Problem, setTo, warning } from '../../model/schema/problem';
import type { Design } from '../schema/design';

const safeOhms = ({ type }: PinDriven): number =>
  type === 'speaker' || type === 'hummer' ? SOUNDER_OHMS : LED_OHMS;

/** Dimming is no help: it shortens the pulses, and each is as strong as before. */
export function checkPinLoads(design: Design): Problem[] {
  const { mostPinMa, mostMa } = boardOf(design).processor;
  const loads = Object.entries(design.parts).flatMap(([name, part]) =>
    isPinDriven(part) ? { name, part, path: ['parts', name, 'resistorOhms'] } : [],
  );
  const overloads = loads
    .filter(({ part }) => pinMa(part) > mostPinMa)
    .map(({ name, part, path }) =>
      warning(
        path,
        `${quote(name)} would take ${Math.ceil(pinMa(part))} mA from a pin that is made for ${mostPinMa} mA, which can ruin the pin. Give it a larger resistor.`,
        setTo(`Use ${safeOhms(part)} Ω`, path, safeOhms(part)),
      ),
    );
  const totalMa = sum(loads.map(({ part }) => fullMa(part)));
  if (overloads.length > 0 || totalMa <= mostMa) return overloads;

  const strong = loads.filter(({ part }) => part.resistorOhms < safeOhms(part));
  const message = `With everything on, the pins would give ${Math.ceil(totalMa)} mA, and the chip bears ${mostMa} mA in all. Give the lamps and speakers larger resistors.`;
  const edits = strong.map(({ part, path }) => ({ path, value: safeOhms(part) }));
  return [warning(strong[0]?.path ?? ['parts'], message, { label: 'Use the usual resistors', edits })];
}
