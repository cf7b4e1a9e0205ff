import { Gps } from '../../../src-core/catalog/parts/gps/model';
import { ServoMotor } from '../../../src-core/model/signals/servo-motor';

const TAP_MS = 80;
/** The tweaks lie below it. */
const LOG_ADDRESS = 436;

/** What a test can do at the pins of the virtual board. */
export function handsOn(getChip) {
  const pin = (name) => getChip().pin(name);
  const servos = {};
  return {
    tap(name) {
      pin(name).hold(false);
      getChip().after(TAP_MS, () => pin(name).hold(undefined));
    },
    cutPowerAtNextTweak() {
      const { eeprom } = getChip();
      eeprom.writeMemory = (address, value) => {
        Object.getPrototypeOf(eeprom).writeMemory.call(eeprom, address, value);
        if (address >= LOG_ADDRESS) return;
        delete eeprom.writeMemory;
        getChip().after(1, () => getChip().reset('power'));
      };
    },
    attachGps([name, baud]) {
      Object.assign(new Gps(getChip(), pin(name)), { baud, position: { latitude: 50, longitude: 8 } });
    },
    pinOutput: (name) => pin(name).output,
    servoAngle: (name) => Math.round((servos[name] ??= new ServoMotor(getChip(), pin(name), 90)).angleDeg),
  };
}
