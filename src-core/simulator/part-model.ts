import type { Rgb } from '../design/colors';
import type { Coordinates } from '../geocaching/coordinates';
import type { Gps } from './modules/gps';
import type { Contact } from './signals/contact';
import type { Dial } from './signals/dial';

export interface LampView {
  /** From 0 for dark to 1 for full. */
  level: number;
  /** Only for a lamp that can change colour. */
  color?: Rgb;
}

export const coloredLamp = (color: Rgb): LampView => ({ level: Math.max(...color), color });

export interface ScreenView {
  level: number;
  /** From the left, as the fonts have them: a digit's segments, or a column of eight dots, page after page. */
  columns: number[];
  /** An LCD has these instead. */
  lines?: string[];
}

export interface LockView {
  isOpen: boolean;
  /** Whether its motor or coil draws current. */
  isDriven: boolean;
  angleDeg?: number;
}

/** A part on the pins of a simulated chip. Keys and lamps are in the order of the part's ends. */
export interface PartModel {
  keys?: Contact[];
  /** A battery meter has one too, in tenths of a volt, though it plays no role. */
  dials?: Dial[];
  gps?: Gps;
  /** Of a power latch. */
  isOn?: () => boolean;
  lamps?: (() => LampView)[];
  toneHz?: () => number;
  screen?: () => ScreenView;
  lock?: () => LockView;
  onRestart?: () => void;
}

/** What a bystander sees and hears of a part, as plain data. */
export interface PartView {
  /** Whether each is closed. */
  keys: boolean[];
  dials: number[];
  position?: Coordinates;
  isOn?: boolean;
  lamps: LampView[];
  /** 0 when silent. */
  toneHz: number;
  screen?: ScreenView;
  lock?: LockView;
}

export function viewOf(model: PartModel): PartView {
  return {
    keys: model.keys?.map((key) => key.isClosed) ?? [],
    dials: model.dials?.map((dial) => dial.value) ?? [],
    position: model.gps?.position,
    isOn: model.isOn?.(),
    lamps: model.lamps?.map((look) => look()) ?? [],
    toneHz: model.toneHz?.() ?? 0,
    screen: model.screen?.(),
    lock: model.lock?.(),
  };
}
