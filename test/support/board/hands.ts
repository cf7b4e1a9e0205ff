import { pinNumber } from '../../../src-core/design/boards';
import { ServoMotor } from '../../../src-core/simulator/signals/servo-motor';

const TAP_MS = 80;

/** What a test can do at the pins of the virtual board. */
export function handsOn(getChip) {
  const pin = (name) => getChip().pin(pinNumber(name));
  const servos = {};
  return {
    tap(name) {
      pin(name).hold(false);
      getChip().after(TAP_MS, () => pin(name).hold(undefined));
    },
    pinOutput: (name) => pin(name).output,
    servoAngle: (name) => Math.round((servos[name] ??= new ServoMotor(getChip(), pin(name), 90)).angleDeg),
  };
}
