import { ConnectedBox } from '../../src-core/link/connected-box';
import { SerialWire } from './serial-wire';

const LINK_BAUD = 115_200;
/** Opening the port may reset the board, whose bootloader then runs for up to 1.4 s. */
export const BOX_PATIENCE_MS = 6000;

/** The caller closes the box, and with it the port. */
export async function connectToBox(portPath: string): Promise<ConnectedBox> {
  return ConnectedBox.connect(await SerialWire.open(portPath, LINK_BAUD), { patienceMs: BOX_PATIENCE_MS });
}
