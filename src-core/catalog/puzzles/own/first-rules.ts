import { hasPushButtons } from '../../../model/kinds/part-kind';
import type { DraftParts } from '../../../model/kinds/puzzle-kind';

/** Three presses win. It shows a counter, a condition and an ending, for the owner to make their own. */
export function firstRules(parts: DraftParts): object {
  const [key] = [...parts.names('key', hasPushButtons), ...parts.names('key')];
  const steps = [
    { do: 'set', counter: 'presses', add: 1 },
    { do: 'if', value: 'presses', atLeast: 3, steps: [{ do: 'win' }] },
  ];
  return { rules: key === undefined ? [] : [{ when: 'press', keys: [key], steps }] };
}
