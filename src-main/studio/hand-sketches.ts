import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OwnerError } from '../../src-core/common/owner-error';
import type { OpenedSketch, SketchBuild } from '../../src-core/contract/sketch';
import type { Design } from '../../src-core/design/schema';
import { sketchOutput } from '../files/export-sketch';
import { WouldOverwriteError, writeOutputs } from '../files/outputs';
import { readTextFile } from '../files/text-file';
import { writeWhole } from '../files/write-whole';
import type { Program } from '../flashing/program';
import { findToolchain } from '../toolchain/find-toolchain';
import type { Toolchain } from '../toolchain/run-tool';
import { SketchCompiler } from '../toolchain/sketch-compiler';

interface Opening {
  path: string;
  board: Design['board'];
  /** As it was last read or written through this opening. */
  ino: string;
  hex?: string;
}

/** The exported sketches that the owner edits by hand, in folders that they chose. */
export class HandSketches {
  private readonly openings: Opening[] = [];
  private found: { toolchain: Toolchain; compiler: SketchCompiler } | undefined;

  /** Looks again each time until there is one, since the owner may install it meanwhile. */
  async toolchainName(): Promise<string | undefined> {
    const toolchain = this.found ? undefined : await findToolchain();
    if (toolchain) this.found ??= { toolchain, compiler: new SketchCompiler(toolchain) };
    return this.found?.toolchain.name;
  }

  /** Exports the design, unless its folder holds the owner's changes: then that is what opens. */
  async open(design: Design, parentFolder: string): Promise<OpenedSketch> {
    const output = await sketchOutput(design, parentFolder);
    const path = join(output.folder, `${output.name}.ino`);
    const isEarlierWork = await writeOutputs([output]).then(
      () => false,
      (refusal: unknown) => {
        if (refusal instanceof WouldOverwriteError && existsSync(path)) return true;
        throw refusal;
      },
    );
    const ino = await readIno(path);
    const handle = this.openings.push({ path, board: design.board, ino }) - 1;
    return { handle, name: basename(path), path, ino, isEarlierWork };
  }

  async read(handle: number): Promise<string> {
    const opening = this.opening(handle);
    return (opening.ino = await readIno(opening.path));
  }

  async save(handle: number, ino: string, overwrite: boolean): Promise<'saved' | 'changedOnDisk'> {
    const opening = this.opening(handle);
    if (!overwrite && existsSync(opening.path) && (await readIno(opening.path)) !== opening.ino)
      return 'changedOnDisk';
    await writeWhole(opening.path, ino, { isFixedPlace: true });
    opening.ino = ino;
    return 'saved';
  }

  async compile(handle: number, ino: string): Promise<SketchBuild> {
    const opening = this.opening(handle);
    await this.toolchainName();
    if (!this.found) throw new OwnerError('No Arduino compiler was found.', 'Install the Arduino IDE 2.');
    opening.hex = undefined;
    const build = await this.found.compiler.compile({ path: opening.path, board: opening.board, ino });
    opening.hex = build.program?.hex;
    return build;
  }

  lastBuild(handle: number): Program {
    const { board, hex } = this.opening(handle);
    if (!hex) throw new OwnerError('The sketch has no build to upload.', 'Compile it first.');
    return { board, hex };
  }

  private opening(handle: number): Opening {
    const opening = this.openings[handle];
    if (!opening) throw new OwnerError('That sketch is not open.', 'Choose Edit by hand again.');
    return opening;
  }
}

const readIno = (path: string): Promise<string> => readTextFile(path, 'a sketch');
