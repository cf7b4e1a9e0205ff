/** Tells the moments of a game apart by what can still decide it, and by nothing else. */
import { namesFor } from '../../catalog/parts/roles';
import { counterSetBy, kindOfStep } from '../../catalog/steps/list';
import type { BoxValue } from '../../design/schema/values';
import { FIRST_COUNTER_VALUE, FIRST_DIAL_VALUE, valueKey } from '../../model/text/values';
import type { BareEngine } from './bare-engine';
import { type DecidingCue, keysOfCues } from './deciders';
import type { Situation } from './moves';
import type { Outlook } from './outlook';

export interface Moment extends Situation {
  /** The same for two from which the same moves end the same way. */
  id: string;
  /** The engine's variables. */
  snapshot: Uint8Array;
}

/** Its number is never read before it has been set anew, as with a sum that each press works out again. */
function isScratch({ cues }: Outlook, value: BoxValue): boolean {
  const isNamed = (name?: string): boolean => valueKey(name ?? '') === valueKey(value.name);
  // A key's rule brings its own.
  if (value.kind === 'builtIn' && value.name === 'pressed')
    return cues.every(
      ({ rule, deciding }) =>
        rule?.keys ?? !(isNamed(rule?.value) || deciding.some(({ reads }) => reads.includes(value))),
    );
  return (
    value.kind === 'counter' &&
    cues.every(({ rule, deciding, path }) => {
      const firstRead = deciding.findIndex(({ reads }) => reads.includes(value));
      const isSetBefore = deciding
        .slice(0, firstRead)
        .some(
          ({ step, path: own }) =>
            own.length === path.length + 1 &&
            isNamed(counterSetBy(step)) &&
            kindOfStep(step).overwrites?.(step),
        );
      return !isNamed(rule?.value) && (firstRead < 0 || isSetBefore);
    })
  );
}

export class MomentReader {
  private readonly keys: [name: string, number: number][];
  private readonly scratch: boolean[];
  /** By the addresses of their rules. */
  private readonly lingering = new Map<number, DecidingCue>();
  private readonly doesBackgroundDecide: boolean;

  constructor(
    private readonly outlook: Outlook,
    private readonly engine: BareEngine,
  ) {
    const { design, cues, values } = outlook;
    this.keys = keysOfCues(cues).map((key) => [key, namesFor(design.parts, 'key').indexOf(key)]);
    this.scratch = values.map((value) => isScratch(outlook, value));
    this.doesBackgroundDecide = cues.some(({ name }) => name === 'background');
    for (const cue of cues.filter(({ rule, lingers }) => rule && lingers)) {
      const addresses = engine.ruleAddresses(cue.stage && design.stages.indexOf(cue.stage));
      this.lingering.set(addresses[Number(cue.path.at(-2))] ?? 0, cue);
    }
  }

  /** Whether a rule that a move has set off has yet to come to a step that decides, with no key needed. */
  isAnswering(alsoInAPause: boolean): boolean {
    return this.runs().some((run) => {
      const when = this.lingering.get(run.rule)?.rule?.when;
      const isForAMove = when !== 'start' && when !== 'every';
      return isForAMove && !run.awaitsKey && !run.loops && (alsoInAPause || this.engine.isShowing(run));
    });
  }

  read(): Moment {
    return { ...this.look(), snapshot: this.engine.snapshot() };
  }

  look(): Omit<Moment, 'snapshot'> {
    const { engine } = this;
    const { phase, solvedStages, stage } = engine;
    const runs = this.runs();
    const keysOn = this.keys.flatMap(([name, key]) => (engine.isOn(key) ? name : []));
    const numbers = this.outlook.values.map((value) => this.numberOf(value));
    const isInCue = !['waiting', 'playing', 'choosing', 'notReady'].includes(phase);
    const live = runs.length > 0 || isInCue ? numbers : numbers.filter((_, index) => !this.scratch[index]);
    const cues = [
      ...runs.map(({ rule, position }) => `${rule}:${position.join()}`),
      isInCue ? engine.foreground.position.join() : '',
      this.doesBackgroundDecide ? engine.background.position.join() : '',
    ];
    const id = [phase, stage, solvedStages, keysOn.join('\n'), live.join(), ...cues].join('|');
    return { id, phase, stage, solvedStages, keysOn, numbers, isBusy: runs.length > 0 };
  }

  private runs(): ReturnType<BareEngine['runs']> {
    return this.lingering.size > 0 ? this.engine.runs(this.lingering) : [];
  }

  private numberOf({ kind, number }: BoxValue): number {
    if (kind === 'counter') return this.engine.counter(number - FIRST_COUNTER_VALUE);
    return kind === 'dial'
      ? this.engine.dial(number - FIRST_DIAL_VALUE)
      : this.engine.call('numberOf', number);
  }
}
