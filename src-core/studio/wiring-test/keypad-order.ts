/** Works out which pin each line of a keypad is on. Lines and pins are counted as on its plug: rows, then columns. */

/** The row and the column that a key joins. */
export type Join = readonly [number, number];

export interface Press {
  pressed: Join;
  /** The key that the box reported, if any. */
  felt?: Join;
}

/** For each line, the line whose pin it is on. */
export type Order = number[];

export const isBackwards = (order: Order): boolean =>
  order.length > 2 && order.every((pin, line) => pin === order.length - 1 - line);

/** A plug that is put in backwards is one slip, and nearly as likely as two wires that are swapped. */
const slipsIn = (order: Order): number =>
  isBackwards(order) ? 2.5 : order.filter((pin, line) => pin !== line).length;

/** The order that explains every press with the fewest slips, unless two do so equally well. */
export function likeliestOrder(
  { rows, columns }: { rows: number; columns: number },
  presses: readonly Press[],
): { order: Order; isSure: boolean } | undefined {
  const explains = (order: Order, { pressed, felt }: Press): boolean => {
    const [one, other] = pressed.map((line) => order[line]);
    if (one === undefined || other === undefined) return true;
    // A key conducts either way, and goes unfelt if it joins two rows' pins or two columns'.
    return felt ? felt.includes(one) && felt.includes(other) : one < rows === other < rows;
  };
  const pins = Array.from({ length: rows + columns }, (_, pin) => pin);
  let orders: Order[] = [[]];
  for (let line = 0; line < pins.length; line++) {
    orders = orders
      .flatMap((order) => pins.filter((pin) => !order.includes(pin)).map((pin) => [...order, pin]))
      .filter((order) => presses.every((press) => explains(order, press)));
  }
  const fewest = orders.reduce((least, order) => Math.min(least, slipsIn(order)), Infinity);
  const [order, rival] = orders.filter((each) => slipsIn(each) === fewest);
  return order && !rival ? { order, isSure: orders.length === 1 } : undefined;
}
