import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ARDUINO_HARDWARE } from '../needs';

const run = promisify(execFile);

/** Debian's compiler cannot fit Optiboot into an Uno's 512 bytes, so it gets the next boot section size. */
export const BOOTLOADER_ADDRESS = 0x7c00;

/** Its signature is a constant, so each chip needs a build of its own. */
const builds: Record<string, Uint8Array> = {};

/** Compiles Debian's optiboot.c in `folder`, unless that was done before. */
export const buildOptiboot = async (folder: string, signature: number[]): Promise<Uint8Array> =>
  (builds[String(signature)] ??= await compile(folder, signature));

async function compile(folder: string, signature: number[]): Promise<Uint8Array> {
  const redefinitions = signature.map(
    (byte, at) => `#undef SIGNATURE_${at}\n#define SIGNATURE_${at} ${byte}\n`,
  );
  await writeFile(join(folder, 'signature.h'), `#include <avr/io.h>\n${redefinitions.join('')}`);
  await run(
    'avr-gcc',
    [
      ...['-Os', '-mrelax', '-mmcu=atmega328p', '-nostartfiles', '-nostdlib', '-include', 'signature.h'],
      ...['-DF_CPU=16000000L', '-DLED_START_FLASHES=3', '-DBAUD_RATE=115200'],
      `-Wl,--section-start=.text=0x${BOOTLOADER_ADDRESS.toString(16)},--section-start=.version=0x7ffe`,
      '-Wl,--relax,--gc-sections',
      ...['-o', 'optiboot.elf', `${ARDUINO_HARDWARE}/arduino/avr/bootloaders/optiboot/optiboot.c`],
    ],
    { cwd: folder },
  );
  await run('avr-objcopy', ['-j', '.text', '-O', 'binary', 'optiboot.elf', 'optiboot.bin'], { cwd: folder });
  return readFile(join(folder, 'optiboot.bin'));
}
