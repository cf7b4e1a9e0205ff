import type { Design } from '../../design/schema';
import { quote } from '../../design/wording';
import type { Check } from './checks';

/** They play a lamp's role, but with a sound. */
const SOUNDING_LAMPS = ['buzzer', 'hummer'];
const LEADS = ['wire', 'jumper'];
const ALONE = 'No other part should be working.';

export function wordsFor(
  { role, end, probe, isButton }: Check,
  design: Design,
): { question: string; help: string } {
  const name = quote(end.name);
  const type = design.parts[end.part]?.type ?? '';
  if (role === 'key') {
    const help = 'The test goes on by itself once the box has felt both.';
    if (isButton) return { question: `Press ${name}, and let go`, help };
    if (!LEADS.includes(type)) return { question: `Switch ${name} over, and back`, help };
    return {
      question: `Part and join ${name}`,
      help: `Undo one end of it: there is no need to cut. ${help}`,
    };
  }
  if (role === 'voice' || SOUNDING_LAMPS.includes(type))
    return { question: `Does ${name} sound?`, help: ALONE };
  if (role === 'screen')
    return { question: `Does ${name} show 12345678?`, help: 'On a small screen, the digits scroll by.' };
  if (role === 'lock')
    return { question: `Does ${name} move?`, help: 'Work it from here, with the lid open.' };
  const color = probe?.role === 'lamp' ? probe.color : undefined;
  return { question: `Is ${name} lit${color ? ` ${color}` : ''}?`, help: ALONE };
}
