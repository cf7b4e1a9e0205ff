/** One battery feeds everything. What else the supply has follows from what the parts need. */
import { sum } from '../common/sum';
import { boardCount } from '../design/ring';
import type { Design } from '../design/schema';
import { boardDrawOf } from '../power/boards';
import { sourceOf } from '../power/source';
import { batteryCircuit } from './battery';
import { BATTERY, BOARD_5V, CONVERTER_5V, GROUND, type NamedCircuit, one, railsOf } from './circuit';
import { reversed, SMALL_DIODE } from './components';

/** `mostMw` is a cautious guess at the heat that the board's regulator can shed in a closed box. */
const REGULATORS: Record<Design['board'], { inputPin: string; outputPin: string; mostMw: number }> = {
  uno: { inputPin: 'VIN', outputPin: '5V', mostMw: 900 },
  nano: { inputPin: 'VIN', outputPin: '5V', mostMw: 700 },
  proMini: { inputPin: 'RAW', outputPin: 'VCC', mostMw: 350 },
};

export interface Supply {
  /** As given, but for modules that have moved to the converter. */
  parts: NamedCircuit[];
  /** The power pins of each board. */
  boardPower: NamedCircuit;
  /** Built once, however many boards there are. */
  sources: NamedCircuit[];
}

const isOn = (rail: string) => (circuit: NamedCircuit) => railsOf(circuit).includes(rail);
const drawOf = (circuits: NamedCircuit[]): number => sum(circuits.map(({ drawMa = 0 }) => drawMa));

export function planSupply(design: Design, given: NamedCircuit[]): Supply {
  const { inputPin, outputPin, mostMw } = REGULATORS[design.board];
  const { runningMa } = boardDrawOf(design);
  const { volts } = sourceOf(design);
  const boards = boardCount(design);
  const runsHot = (circuits: NamedCircuit[]): boolean =>
    (runningMa + drawOf(circuits.filter((each) => !isOn(CONVERTER_5V)(each)))) * (volts - 5) > mostMw;

  const parts = runsHot(given) ? given.map(ontoConverter) : given;
  const converted = parts.filter(isOn(CONVERTER_5V));
  // On USB, 5 V leaks backwards out of the regulator, which must not feed anything else on the battery's rail.
  const isRailShared = boards > 1 || converted.length > 0 || parts.some(isOn(BATTERY));
  const boardPower: NamedCircuit = {
    name: 'Board',
    what: 'its power pins',
    legs: [],
    leads: [
      { pin: inputPin, through: isRailShared ? [reversed(SMALL_DIODE)] : [], to: { rail: BATTERY } },
      ...(parts.some(isOn(BOARD_5V)) ? [{ pin: outputPin, to: { rail: BOARD_5V } }] : []),
      { pin: 'GND', to: { rail: GROUND } },
    ],
    buy: [],
    notes: [
      ...(design.board === 'proMini' && volts >= 12
        ? [
            'This supply can give a little over 12 V, which some copies of the Pro Mini do not bear. Check what yours takes on RAW.',
          ]
        : []),
      ...(runsHot(parts)
        ? [
            'With everything on for long, this board’s regulator will run hot. Light fewer lamps at once, or dim them.',
          ]
        : []),
    ],
  };
  const converters = converted.length > 0 ? [converter(boards * drawOf(converted), volts)] : [];
  const battery = batteryCircuit(design, boards * (runningMa + drawOf(parts)));
  return { parts, boardPower, sources: [battery, ...converters] };
}

function ontoConverter(circuit: NamedCircuit): NamedCircuit {
  if (!circuit.isModule) return circuit;
  const legs = circuit.legs.map((leg) =>
    'rail' in leg && leg.rail === BOARD_5V ? { ...leg, rail: CONVERTER_5V } : leg,
  );
  return { ...circuit, legs };
}

const converter = (drawMa: number, volts: number): NamedCircuit => ({
  name: 'Converter',
  what: 'steps the battery down to 5 V',
  legs: [
    { name: 'IN +', rail: BATTERY, isInput: true },
    { name: 'IN −', rail: GROUND, isInput: true },
    { name: 'OUT +', rail: CONVERTER_5V },
    { name: 'OUT −', rail: GROUND },
  ],
  buy: [
    one(
      `Step-down (buck) converter, ${Math.min(7, Math.floor(volts))} to 15 V in, fixed 5 V out, ${Math.max(3, Math.ceil(drawMa / 1000))} A`,
    ),
  ],
  notes: [
    'USB does not feed AUX, so switch the battery on before you plug USB in. Never join AUX to the board’s 5 V. If your converter is adjustable, set it to 5.0 V before you wire anything to it.',
  ],
});
