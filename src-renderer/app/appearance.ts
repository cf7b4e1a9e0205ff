import { create } from 'zustand';

/** Follows the system until the owner switches. */
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export const useIsDark = create<boolean>(() => systemIsDark.matches);

export function setDark(isDark: boolean): void {
  document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  useIsDark.setState(isDark, true);
}

systemIsDark.addEventListener('change', ({ matches }) => setDark(matches));
