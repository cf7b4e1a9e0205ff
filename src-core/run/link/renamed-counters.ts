/** Tells a kept counter that was renamed from one that was removed while another was added. */
import { formatPath, leavesOf, valueAt } from '../../base/path';
import { type KeptCounter, keptCountersOf } from '../../design/box/kept-counters';
import { type Design, designShape } from '../../design/schema/design';
import { shapeAt } from '../../design/schema/shape';

/** By the tag of each old counter, the new one that has the same job. Several with one job go in their order. */
export function renamedCounters(before: Design, after: Design): Map<number, KeptCounter> {
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  const pairs = removed.flatMap((old): [number, KeptCounter][] => {
    const olds = removed.filter(({ job }) => job === old.job);
    const heirs = added.filter(({ job }) => job === old.job);
    const successor = old.job !== '' && olds.length === heirs.length && heirs[olds.indexOf(old)];
    return successor ? [[old.counter.tag, successor.counter]] : [];
  });
  return new Map(pairs);
}

function onlyIn(design: Design, other: Design): { counter: KeptCounter; job: string }[] {
  const names = Object.keys(other.counters ?? {}).map((name) => name.toLowerCase());
  return keptCountersOf(design)
    .filter(({ name }) => !names.includes(name.toLowerCase()))
    .map((counter) => ({ counter, job: jobOf(design, counter.name.toLowerCase()) }));
}

/** Where and how the design sets it, or else where it reads it. Steps may have moved, and numbers changed. */
function jobOf(design: Design, name: string): string {
  const uses = leavesOf(design).flatMap(({ path, value }) => {
    const words = typeof value === 'string' ? value.toLowerCase() : '';
    if (words !== name && !words.includes(`{${name}}`)) return [];
    const shape = shapeAt(designShape, design, path);
    if (words === name && shape?.kind !== 'reference' && shape?.kind !== 'number') return [];
    const place = formatPath(path.filter((step) => typeof step === 'string'));
    const fields = Object.keys(valueAt(design, path.slice(0, -1)) as object);
    return { isSet: shape?.kind === 'reference' && shape.to === 'counter', how: `${place} ${fields.join()}` };
  });
  const sets = uses.filter(({ isSet }) => isSet);
  return (sets.length > 0 ? sets : uses)
    .map(({ how }) => how)
    .sort()
    .join('\n');
}
