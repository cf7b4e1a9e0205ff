import { OwnerError } from '../../../src-core/base/owner-error';
import { startsOf, tagAmong, withNames } from '../../../src-core/run/link/kept-values';
import type { CounterSetting } from '../arguments';
import { callBox } from '../common/call-box';
import { counterLinesOf } from '../common/counter-lines';
import { say } from '../common/terminal';

export async function counters(
  settings: CounterSetting[],
  { port, reset }: { port: string; reset?: boolean },
): Promise<void> {
  const lines = await callBox(port, async (box) => {
    const held = withNames(box.keptValues, box.design);
    const named = settings.map(({ name, value }) => ({ tag: tagAmong(held, name), value }));
    const starts = reset ? startsOf(held) : [];
    if (reset && starts.length < held.length) {
      throw new OwnerError(
        'The box runs a hand-built sketch, which does not tell where its counters start.',
        'Set each by its name, such as visits=0.',
      );
    }
    const wanted = [...starts, ...named];
    if (wanted.length > 0) await box.setKeptValues(wanted);
    return counterLinesOf(box);
  });
  for (const line of lines) say(line);
  if (lines.length === 0) say('The box keeps no counters.');
}
