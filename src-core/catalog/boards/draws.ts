import type { Design } from '../../design/schema/design';

/** What a board with nothing wired to it takes through its regulator. docs/power.md has the sources. */
export interface BoardDraw {
  runningMa: number;
  poweredDownMa: number;
}

const STOCK: Record<Design['board'], BoardDraw> = {
  uno: { runningMa: 50, poweredDownMa: 32 },
  nano: { runningMa: 21, poweredDownMa: 7.5 },
  proMini: { runningMa: 20, poweredDownMa: 3.1 },
};

/** The regulators of copies differ, so this is twice the figure that was measured. */
const WITHOUT_LED: BoardDraw = { ...STOCK.proMini, runningMa: 17, poweredDownMa: 0.05 };

/** What the chip saves while it dozes between two ticks. */
export const DOZING_SAVES_MA = 7;

/** What the chip's watchdog adds at 5 V, in a sleeping box that must wake now and then. */
export const WATCHDOG_MA = 0.007;

/** The board's own LED, while D13 is high. */
export const D13_LED_MA = 3;

export const isStock = ({ board, power }: Design): boolean => board !== 'proMini' || !power.powerLedRemoved;

export const boardDrawOf = (design: Design): BoardDraw =>
  isStock(design) ? STOCK[design.board] : WITHOUT_LED;
