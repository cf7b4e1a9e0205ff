import { ChartBar, Gamepad2, History, ListChecks, type LucideIcon, SquareTerminal } from 'lucide-react';

/** The screens of the "Connected box" group, in the outline's order. */
export const CONNECTED_PAGES = {
  control: { label: 'Remote control', icon: Gamepad2 },
  wiringTest: { label: 'Wiring test', icon: ListChecks },
  playLog: { label: 'Play log', icon: ChartBar },
  monitor: { label: 'Serial monitor', icon: SquareTerminal },
  backups: { label: 'Backups', icon: History },
} satisfies Record<string, { label: string; icon: LucideIcon }>;

export type ConnectedPage = keyof typeof CONNECTED_PAGES;
