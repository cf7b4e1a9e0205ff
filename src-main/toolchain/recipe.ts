/** How the Arduino IDE builds for an AVR board, after the platform.txt of that core. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { Board } from '../../src-core/model/board/board';
import { explainFileError } from '../files/file-errors';
import { writeAllWhole } from '../files/write-whole';
import type { Toolchain } from './run-tool';

const LINK_FLAGS = ['-Os', '-g', '-flto', '-fuse-linker-plugin', '-Wl,--gc-sections'];
const CPP_FLAGS = [
  '-std=gnu++11',
  '-fpermissive',
  '-fno-exceptions',
  '-fno-threadsafe-statics',
  '-Wno-error=narrowing',
];
const LANGUAGE_FLAGS: Record<string, string[]> = {
  '.c': ['-std=gnu11'],
  '.S': ['-x', 'assembler-with-cpp'],
  '.cpp': CPP_FLAGS,
  '.ino': [...CPP_FLAGS, '-Wall', '-include', 'Arduino.h', '-x', 'c++'],
};

export const coreFolderOf = ({ hardware }: Toolchain): string => join(hardware, 'cores/arduino');
export const isSource = (path: string): boolean => /\.(c|cpp|S)$/.test(path);

export function compileFlags(toolchain: Toolchain, { arduino, processor }: Board, source: string): string[] {
  const { mcu, variant, macro } = arduino;
  return [
    ...['-c', '-g', '-Os', '-flto', '-ffunction-sections', '-fdata-sections', `-mmcu=${mcu}`],
    ...[
      `-DF_CPU=${processor.clockHz}L`,
      '-DARDUINO=10607',
      '-DARDUINO_ARCH_AVR',
      `-D${macro}`,
      ...toolchain.moreFlags,
    ],
    ...['-I', coreFolderOf(toolchain), '-I', join(toolchain.hardware, 'variants', variant)],
    ...(LANGUAGE_FLAGS[extname(source)] ?? []),
    source,
  ];
}

export const linkFlags = ({ arduino }: Board): string[] => [`-mmcu=${arduino.mcu}`, ...LINK_FLAGS];

/** Puts files into the scratch folder, by their names. */
export const fillScratchFolder = (
  folder: string,
  files: Iterable<[string, string | Uint8Array]>,
): Promise<void> =>
  writeAllWhole(new Map([...files].map(([name, contents]) => [join(folder, name), contents])), {
    isFixedPlace: true,
  });

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'cachesmith-build-')).catch((error: unknown) => {
    throw explainFileError(error, 'write', tmpdir(), { isFixedPlace: true });
  });
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
