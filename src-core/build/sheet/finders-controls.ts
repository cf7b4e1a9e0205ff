/** What a finder works the box with. */
import { partOf } from '../../catalog/parts/roles';
import { controlsOf, findersKeysOf, isHidden } from '../../design/box/controls';
import { boltKeysOf } from '../../design/box/relocking';
import type { Design } from '../../design/schema/design';

export function toolsFor(design: Design): string[] {
  const tools = controlsOf(design).flatMap((name) => {
    const part = design.parts[name];
    if (part?.type === 'reed') return 'a magnet';
    return part?.type === 'sensor' && part.senses === 'light' ? 'a torch (flashlight)' : [];
  });
  return [...new Set(tools)].sort();
}

export const hasButtons = (design: Design): boolean =>
  boltKeysOf(design).some((key) => !isHidden(design, key));

/** In a box with no buttons, a part of that type is a post of a buzz wire. */
const IN_PLACE_OF_A_BUTTON: Record<string, string> = {
  button: 'touch the loop to a post',
  piezo: 'knock once',
  switch: 'flick one of the puzzle’s switches twice',
  reed: 'bring your magnet near',
  wire: 'plug a lead in',
  jumper: 'plug a lead in',
};

/** What a finder does to give this box a press. Nothing for a box with no key in their reach. */
export function howToPress(design: Design): string | undefined {
  if (hasButtons(design)) return 'press a button';
  const { parts } = design;
  const keys = findersKeysOf(design);
  const [words] = keys.flatMap((key) => IN_PLACE_OF_A_BUTTON[partOf(parts, key)?.type ?? ''] ?? []);
  return keys.length > 0 ? (words ?? 'work one of its controls') : undefined;
}
