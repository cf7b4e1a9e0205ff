import { type ComponentType, type ReactNode, use } from 'react';
import { ownValue } from '../../src-core/base/own-value';
import type { Part } from '../../src-core/catalog/parts/list';
import type { PartView } from '../../src-core/model/simulation/part-model';
import type { BenchKey } from '../../src-core/studio/bench/bench-keys';
import { useBench } from './bench-store';
import { BatteryDrawing } from './drawings/battery';
import { ButtonDrawing } from './drawings/button';
import { ColorLedDrawing } from './drawings/color-led';
import type { DrawingProps } from './drawings/drawing';
import { GpsDrawing } from './drawings/gps';
import { HummerDrawing } from './drawings/hummer';
import { JumperDrawing } from './drawings/jumper';
import { KeypadDrawing } from './drawings/keypad';
import { KnobDrawing } from './drawings/knob';
import { LcdDrawing } from './drawings/lcd';
import { LedDrawing } from './drawings/led';
import { MagnetDrawing } from './drawings/magnet';
import { Max7219Drawing } from './drawings/max7219';
import { OledDrawing } from './drawings/oled';
import { PiezoDrawing } from './drawings/piezo';
import { PixelsDrawing } from './drawings/pixels';
import { PowerLatchDrawing } from './drawings/power-latch';
import { ReedDrawing } from './drawings/reed';
import { RelayDrawing } from './drawings/relay';
import { SensorDrawing } from './drawings/sensor';
import { ServoDrawing } from './drawings/servo';
import { SolenoidDrawing } from './drawings/solenoid';
import { SpeakerDrawing } from './drawings/speaker';
import { SwitchDrawing } from './drawings/switch';
import { Tm1637Drawing } from './drawings/tm1637';
import { Tm1638Drawing } from './drawings/tm1638';
import { WireDrawing } from './drawings/wire';
import { RealViews } from './real-views';
import { TroubleMark } from './trouble-mark';

/** A new type of part does not compile until it has a drawing here. */
const DRAWINGS: { [Type in Part['type']]: ComponentType<DrawingProps<Type>> } = {
  button: ButtonDrawing,
  switch: SwitchDrawing,
  wire: WireDrawing,
  jumper: JumperDrawing,
  resistorLead: JumperDrawing,
  led: LedDrawing,
  rgbLed: ColorLedDrawing,
  bicolorLed: ColorLedDrawing,
  speaker: SpeakerDrawing,
  buzzer: SpeakerDrawing,
  hummer: HummerDrawing,
  tm1638: Tm1638Drawing,
  max7219: Max7219Drawing,
  servo: ServoDrawing,
  solenoid: SolenoidDrawing,
  reed: ReedDrawing,
  keypad: KeypadDrawing,
  piezo: PiezoDrawing,
  potentiometer: KnobDrawing,
  encoder: KnobDrawing,
  sensor: SensorDrawing,
  pixels: PixelsDrawing,
  relay: RelayDrawing,
  lcd: LcdDrawing,
  parallelLcd: LcdDrawing,
  oled: OledDrawing,
  tm1637: Tm1637Drawing,
  magnet: MagnetDrawing,
  battery: BatteryDrawing,
  powerLatch: PowerLatchDrawing,
  gps: GpsDrawing,
  // Its leads lie between the boards, so `BoardRing` draws them.
  ring: () => null,
};

const AT_REST: PartView = { keys: [], dials: [], lamps: [], toneHz: 0 };

/** A real box does not report where these stand. */
const UNTOLD_TYPES = ['battery', 'gps'];

interface Props {
  board: number;
  name: string;
  part: Part;
  keys: BenchKey[];
}

export function DrawnPart({ board, name, part, keys }: Props): ReactNode {
  const real = use(RealViews);
  const view = useBench((state) => ownValue((real ?? state.frame?.boards)?.[board], name)) ?? AT_REST;
  const Drawing = DRAWINGS[part.type] as ComponentType<DrawingProps<Part['type']>>;
  return (
    <figure
      className="part"
      inert={real && UNTOLD_TYPES.includes(part.type)}
      data-part={name}
      data-type={part.type}
    >
      {!real && board === 0 && <TroubleMark part={name} />}
      <Drawing board={board} name={name} part={part} view={view} keys={keys} />
    </figure>
  );
}
