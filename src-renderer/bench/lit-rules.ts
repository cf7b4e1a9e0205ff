/** Which rules and steps are lit, on the bench and on their cards. */
import './lit-rules.css';
import { create } from 'zustand';
import { formatPath, type Path } from '../../src-core/base/path';
import { useBench } from './bench-store';

/** By the wall clock, so that a rule that takes no time is seen at any speed. */
const AFTERGLOW_MS = 500;

const useLit = create<ReadonlySet<string>>(() => new Set());
const fading = new Map<string, ReturnType<typeof setTimeout>>();
let shining: string[] = [];

const show = (): void => useLit.setState(new Set([...shining, ...fading.keys()]), true);

function fade(path: string): void {
  clearTimeout(fading.get(path));
  const goOut = (): void => {
    fading.delete(path);
    show();
  };
  fading.set(path, setTimeout(goOut, AFTERGLOW_MS));
}

useBench.subscribe(({ frame, settings, standIn }, before) => {
  if (frame?.running === before.frame?.running && frame?.haltedAt === before.frame?.haltedAt) return;
  // A rehearsed cue has another path than its own, and an owner who steps wants one step at a time.
  const sources = standIn?.isRehearsal ? [] : frame?.haltedAt ? [frame.haltedAt] : (frame?.running ?? []);
  const now = sources.flatMap(({ step, rule }) => (rule === undefined ? step : [step, rule]));
  if (!settings.isPaused) shining.filter((path) => !now.includes(path)).forEach(fade);
  shining = now;
  show();
});

/** For the `data-lit` of whatever shows the rule or the step at `path`. */
export function useIsLit(path: Path): true | undefined {
  const name = formatPath(path);
  return useLit((lit) => lit.has(name) || undefined);
}
