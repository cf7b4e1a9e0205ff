import { built, example, EXAMPLE_NAMES } from './boxes';

/** The parts and ways of wiring that no example has. */
const ODDMENTS = {
  board: 'proMini',
  parts: {
    lever: { type: 'switch', pin: 'D2', wiredTo: 'supply' },
    ['W'.repeat(32)]: { type: 'led', pin: 'D3', wiredTo: 'supply', color: '#123456' },
    beeper: { type: 'buzzer', pin: 'D4', wiredTo: 'supply' },
    latch: { type: 'solenoid', pin: 'D5' },
    glow: { type: 'rgbLed', redPin: 'D6', greenPin: 'D7', bluePin: 'D8', wiredTo: 'supply' },
    sign: { type: 'max7219', dataPin: 'D9', clockPin: 'D10', loadPin: 'D11', modules: 4 },
  },
  startKey: 'lever',
  cues: { reward: [{ do: 'open', lock: 'latch' }] },
};

export const designOf = (name, change?) =>
  built(name === 'oddments' ? ODDMENTS : example(name, change)).design;

export const DESIGN_NAMES = [...EXAMPLE_NAMES, 'oddments'];
