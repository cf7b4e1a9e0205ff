/** Which screen the editor shows, and which field of it was last asked for. */
import { create } from 'zustand';
import { formatPath, type Path } from '../../src-core/design/path';

export type Screen =
  | { name: 'box' | 'parts' | 'sketch' }
  | { name: 'wiring' | 'build-sheet' }
  | { name: 'stage' | 'stageCues'; index: number }
  | { name: 'cue'; cue: string };

interface Navigation {
  screen: Screen;
  /** A new object for each request, so that asking for the same field twice goes there twice. */
  wanted?: { path: Path };
}

export const useNavigation = create<Navigation>(() => ({ screen: { name: 'box' } }));

export const screenKey = (screen: Screen): string => Object.values(screen).join('/');

export function screenOf([section, item, field]: Path): Screen {
  if (section === 'parts') return { name: 'parts' };
  if (section === 'cues') return { name: 'cue', cue: String(item ?? 'reward') };
  if (section !== 'stages' || typeof item !== 'number') return { name: 'box' };
  return { name: field === 'cues' ? 'stageCues' : 'stage', index: item };
}

export function show(screen: Screen): void {
  useNavigation.setState({ screen, wanted: undefined });
}

/** Shows the screen that holds `path`, unfolds what hides it, and puts the cursor there. */
export function goToField(path: Path): void {
  useNavigation.setState({ screen: screenOf(path), wanted: { path } });
}

export const isWithin = (path: Path, outer: Path): boolean =>
  outer.every((step, index) => path[index] === step);

/** Focuses the field at `path`, or the nearest thing around it that has a place on the screen. */
export function focusField(editor: HTMLElement, path: Path): void {
  const place = editor.querySelector(`[data-path="${CSS.escape(formatPath(path))}"]`);
  if (!place) return path.length > 0 ? focusField(editor, path.slice(0, -1)) : undefined;
  const control =
    place.querySelector<HTMLElement>('input[type=text]:enabled, select, textarea') ??
    place.querySelector<HTMLElement>('input:enabled, button:enabled');
  control?.focus({ preventScroll: true });
  place.scrollIntoView({ block: 'center' });
}
