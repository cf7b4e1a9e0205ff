/** Reads the engine's own variables, as a debugger would. Asking over the link would keep the box awake. */
import { objectsFor } from '../../build/image/build-image';
import { link } from '../../build/image/linker';
import { encodeRecords } from '../../build/records/encode';
import type { Design } from '../../design/schema/design';
import { nameOf, type Phase, PHASES } from '../../model/engine/protocol';
import type { ChipMemory } from '../../model/simulation/chip';
import { type Progress, progressAt } from '../link/status';

/** Each variable has a section to itself, whose name holds its own, mangled. `L` marks one that is static. */
const VARIABLE_SECTION = /^\.(?:bss|data)\._ZN10cachesmith(?:\d+[a-zA-Z]+(?=L\d))?(L?)\d+(\w+)E$/;
/** `CuePlayer` in core/cue-player.h ends with depth, isEndless, hasLooped, isWaitingForKey and canSeeKeys. */
const CUE_STATE_BYTES = 5;

/** `kept` in core/play-log.cpp has the fields of `Standing` from here on. */
const STANDING_OFFSET = 4;

/** What counts for or against a finder until the next win. */
export interface Standing {
  failures: number;
  wrongAnswers: number;
  triesUsed: number;
}

export class Probe {
  /** Called in the middle of an instruction, as the engine enters a phase. */
  onPhase: (phase: Phase) => void = () => undefined;
  private memory: Uint8Array = new Uint8Array();
  private readonly places = new Map<string, [start: number, end: number]>();

  constructor(design: Design) {
    const objects = objectsFor(design, encodeRecords(design));
    const { sectionAddresses } = link(objects);
    for (const { name: module, sections } of objects) {
      for (const section of sections) {
        const [, isStatic, name] = VARIABLE_SECTION.exec(section.name) ?? [];
        const start = sectionAddresses.get(section);
        if (name && start) this.places.set(keyOf(name, isStatic && module), [start, start + section.size]);
      }
    }
  }

  /** For a chip's `onStart`. */
  readonly attach = ({ data, writeHooks }: ChipMemory): void => {
    this.memory = data;
    writeHooks[this.variable('progress').byteOffset] = (value, before) => {
      if (value !== before) this.onPhase(nameOf(PHASES, value) as Phase);
      return false;
    };
  };

  readonly variable = (name: string, module?: string): Uint8Array =>
    this.memory.subarray(...this.placeOf(name, module));

  get progress(): Progress {
    return progressAt(this.variable('progress'), 0);
  }

  get standing(): Standing {
    const kept = this.variable('kept', 'core/play-log');
    const [failures = 0, wrongAnswers = 0, triesUsed = 0] = kept.subarray(STANDING_OFFSET);
    return { failures, wrongAnswers, triesUsed };
  }

  get clockAddress(): number {
    return this.placeOf('now', 'core/clock')[0];
  }

  /** In a box that never sleeps: until it takes the last finder to have gone. */
  get hasHadFinder(): boolean {
    return this.variable('hasHadFinder', 'core/game-flow')[0] === 1;
  }

  /** What the box is saying. It `loops` once it has been round a cue that never ends. */
  get cue(): 'over' | 'playing' | 'awaitsKey' | 'loops' {
    const [depth, , hasLooped, isWaitingForKey] = this.variable('foreground').subarray(-CUE_STATE_BYTES);
    return !depth ? 'over' : hasLooped ? 'loops' : isWaitingForKey ? 'awaitsKey' : 'playing';
  }

  private placeOf(name: string, module?: string): [start: number, end: number] {
    const place = this.places.get(keyOf(name, module));
    if (!place) throw new RangeError(`The image has no variable ${keyOf(name, module)}.`);
    return place;
  }
}

const keyOf = (name: string, module?: string): string => (module ? `${module}:${name}` : name);
