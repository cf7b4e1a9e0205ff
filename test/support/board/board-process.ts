/** The process that is the board: it runs the chip by the wall clock, and answers the test over IPC. */
import { Chip } from '../../../src-core/simulator/chip/chip';
import { SPMCSR } from '../../../src-core/simulator/chip/datasheet';
import { BOOTLOADER_ADDRESS } from './optiboot';
import { Terminal } from './terminal';

/** Time lost to a busy computer beyond this stays lost: a sprint would run out the bootloader's patience. */
const LONGEST_STEP_MS = 10;
const TIFR1 = 0x36;
const UCSR0A = 0xc0;
/** 6 µs, a fourteenth of a byte on the line. */
const CYCLES_PER_POLL = 100;

let chip: Chip;
let terminal: Terminal;
let faults;
let resetsOnOpen: boolean;
let isOpen = false;
let pagesWritten = 0;
let sent: number[] = [];
let lastStepAt: number;

/** Optiboot waits in tight loops. Slower polls let it keep up with the wall clock on a fraction of a core. */
function slowBootloaderPolling(cpu) {
  for (const register of [TIFR1, UCSR0A, SPMCSR]) {
    cpu.readHooks[register] = () => {
      if (cpu.pc >= BOOTLOADER_ADDRESS / 2) cpu.cycles += CYCLES_PER_POLL;
      return cpu.data[register];
    };
  }
}

const isSilent = () => faults.silent || pagesWritten >= (faults.silentAfterPages ?? Infinity);

function step() {
  const now = performance.now();
  const received = terminal.read();
  if (received && !isOpen && resetsOnOpen) chip.reset('external');
  isOpen = received !== undefined;
  if (received && !isSilent()) chip.serial.send(received);

  chip.run(Math.min(now - lastStepAt, LONGEST_STEP_MS));
  lastStepAt = now;
  if (isOpen && sent.length > 0) terminal.write(sent);
  sent = [];
}

const requests = {
  start(options) {
    ({ faults, resetsOnOpen } = options);
    terminal = new Terminal(options.port);
    chip = new Chip({
      flash: options.flash,
      eeprom: options.eeprom,
      resetAddress: BOOTLOADER_ADDRESS,
      onStart: slowBootloaderPolling,
    });
    chip.serial.onByte = (byte) => isSilent() || sent.push(byte);
    chip.onPageWritten = (address) => {
      pagesWritten++;
      if (address === faults.corruptPageAt) chip.flash[address + 100] ^= 1;
    };
    lastStepAt = performance.now();
    setInterval(step, 1);
  },
  flash: () => chip.flash,
  eeprom: () => chip.eeprom.memory,
  pagesWritten: () => pagesWritten,
  isPortOpen() {
    step();
    return isOpen;
  },
  reset: (cause) => chip.reset(cause),
  setFaults(next) {
    faults = next;
  },
};

process.on('message', ({ name, argument }) => process.send({ answer: requests[name](argument) }));
// However the test ends, the board ends with it.
process.on('disconnect', () => process.exit());
