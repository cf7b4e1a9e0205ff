import { BOARDS } from '../../src-core/catalog/boards/list';

export interface PortKind {
  /** In plain words, such as "Arduino Uno". */
  label: string;
  /** Where the USB id does not say so, the port may be a printer or a radio: let the owner pick it. */
  isArduino: boolean;
  /** False for a board that is known to have another chip. */
  canBeBox: boolean;
}

const ARDUINO_VENDORS = ['2341', '2a03'];
const bridge = (chip: string): string => `Nano, clone or other device (${chip} USB adapter)`;

/** An id is `vendor:product`, or a whole vendor. */
const KNOWN = [
  ...Object.values(BOARDS).map(({ label, upload }) => ({ label, canBeBox: true, ids: upload.usbIds ?? [] })),
  { label: bridge('CH340'), canBeBox: true, ids: ['1a86:7523', '1a86:5523', '1a86:55d4'] },
  { label: bridge('FTDI'), canBeBox: true, ids: ['0403:6001', '0403:6015'] },
  { label: bridge('CP210x'), canBeBox: true, ids: ['10c4:ea60'] },
  {
    label: 'Arduino R4',
    canBeBox: false,
    ids: ['2341:0069', '2341:0369', '2341:1002', '2341:006d', '2341:0074'],
  },
  { label: 'Arduino Mega', canBeBox: false, ids: ['2341:0010', '2341:0042'] },
  { label: 'Arduino Leonardo', canBeBox: false, ids: ['2341:8036', '2341:0036'] },
  { label: 'Raspberry Pi Pico', canBeBox: false, ids: ['2e8a'] },
];

export function identifyPort(vendorId = '', productId = ''): PortKind {
  const vendor = vendorId.toLowerCase();
  const id = `${vendor}:${productId.toLowerCase()}`;
  const isArduino = ARDUINO_VENDORS.includes(vendor);
  const known = KNOWN.find(({ ids }) => ids.includes(id) || ids.includes(vendor));
  const unknown = isArduino ? 'Arduino of an unknown kind' : vendor ? 'Unknown USB device' : 'Serial port';
  return { label: known?.label ?? unknown, isArduino, canBeBox: known?.canBeBox ?? true };
}
