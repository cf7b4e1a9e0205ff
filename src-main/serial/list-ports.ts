import { SerialPort } from 'serialport';
import { OwnerError } from '../../src-core/owner-error';
import { type FoundPort, listSysfsPorts } from './sysfs-ports';
import { identifyPort, type PortKind } from './usb-ids';

export interface ListedPort extends PortKind {
  path: string;
  /** Such as "2341:0043". Absent for a port that is not on USB. */
  usbId?: string;
}

export const NO_BOARD_HINT =
  'No board was found. Plug it in with a cable that carries data, as some only charge. ' +
  'A clone may need the CH340 driver.';

/** The computer's serial ports, likeliest first. None of them is opened. */
export async function listPorts(): Promise<ListedPort[]> {
  return (await findPorts())
    .map(({ path, vendorId, productId }) => ({
      path,
      usbId: vendorId && productId ? `${vendorId}:${productId}`.toLowerCase() : undefined,
      ...identifyPort(vendorId, productId),
    }))
    .sort((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path, 'en', { numeric: true }));
}

function rank({ usbId, isArduino, canBeBox }: ListedPort): number {
  if (!usbId) return 3;
  if (!canBeBox) return 2;
  return isArduino ? 0 : 1;
}

async function findPorts(): Promise<FoundPort[]> {
  try {
    return await SerialPort.list().catch((error: unknown) => {
      if (process.platform === 'linux') return listSysfsPorts();
      throw error;
    });
  } catch (cause) {
    throw new OwnerError(
      `This computer would not list its serial ports (${(cause as Error).message}).`,
      'A port can still be used by its name, such as /dev/ttyACM0 or COM3.',
      { cause },
    );
  }
}
