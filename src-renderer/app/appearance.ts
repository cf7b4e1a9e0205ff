import { create } from 'zustand';

const STORED_AS = 'theme';

/** Follows the system until the owner switches away from it. */
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export const useIsDark = create<boolean>(() => systemIsDark.matches);

export function setDark(isDark: boolean): void {
  const theme = isDark ? 'dark' : 'light';
  document.documentElement.style.colorScheme = theme;
  useIsDark.setState(isDark, true);
  if (isDark === systemIsDark.matches) localStorage.removeItem(STORED_AS);
  else localStorage.setItem(STORED_AS, theme);
}

const chosen = localStorage.getItem(STORED_AS);
if (chosen) setDark(chosen === 'dark');
systemIsDark.addEventListener('change', ({ matches }) => setDark(matches));
