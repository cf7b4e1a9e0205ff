import { quote } from '../../base/wording';
import { hasRelay } from '../../catalog/parts/shared/coil-switch';
import type { Design } from '../../design/schema/design';
import type { Check } from './checks';

/** They play a lamp's role, but with a sound. */
const SOUNDING_LAMPS = ['buzzer', 'hummer'];
const LEADS = ['wire', 'jumper', 'resistorLead'];
const MOVES: Record<string, (name: string) => string> = {
  piezo: (name) => `Knock on ${name}`,
  reed: (name) => `Bring a magnet to ${name}, and take it away`,
  potentiometer: (name) => `Turn ${name} all the way, and back`,
  sensor: (name) => `Bring ${name} into its range, and out again`,
};
const ALONE = 'No other part should be working.';

export function wordsFor(
  { role, end, probe, isButton, isLidSwitch }: Check,
  design: Design,
): { question: string; help: string } {
  const name = quote(end.name);
  const type = design.parts[end.part]?.type ?? '';
  if (role === 'key') {
    const help = 'The test goes on by itself once the box has felt both.';
    const move = MOVES[type];
    if (move) return { question: move(name), help };
    if (isButton) return { question: `Press ${name}, and let go`, help };
    if (!LEADS.includes(type)) return { question: `Switch ${name} over, and back`, help };
    return {
      question: `Part and join ${name}`,
      help: `Undo one end of it: there is no need to cut. ${help}`,
    };
  }
  if (role === 'dial') {
    const move = type === 'sensor' ? 'Change what it senses' : 'Turn it';
    return {
      question: `Does the bench follow ${name}?`,
      help: `${move}. The bench shows what the real box reads.`,
    };
  }
  if (role === 'gps')
    return {
      question: `Does the box hear ${name}?`,
      help: 'It needs up to 5 s to find the baud rate. A fix needs open sky, and can take minutes.',
    };
  if (role === 'voice' || SOUNDING_LAMPS.includes(type))
    return { question: `Does ${name} sound?`, help: ALONE };
  if (type === 'relay') return { question: `Has ${name} switched on?`, help: ALONE };
  if (role === 'screen')
    return { question: `Does ${name} show 12345678?`, help: 'On a small screen, the digits scroll by.' };
  if (isLidSwitch) {
    const help =
      'Keep the lid open, and tap its switch. The bench says “lid shut” while you do, and “lid up” otherwise.';
    return { question: `Does the bench follow the lid switch of ${name}?`, help };
  }
  if (role === 'lock') {
    const part = design.parts[end.part];
    const relay =
      part && 'switchedBy' in part && hasRelay(part)
        ? ' Its relay must be off until then. If it is on, switch the battery off at once: the module is of the other kind, so change “Switched by”.'
        : '';
    return { question: `Does ${name} move?`, help: `Work it from here, with the lid open.${relay}` };
  }
  const color = probe?.role === 'lamp' ? probe.color : undefined;
  return { question: `Is ${name} lit${color ? ` ${color}` : ''}?`, help: ALONE };
}
