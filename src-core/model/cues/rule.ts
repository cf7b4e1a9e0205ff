import type { Step } from './step';

/** One of the owner's rules, of any kind. These fields mean the same in every kind that has them. */
export interface Rule {
  when: 'start' | 'press' | 'release' | 'hold' | 'every' | 'change';
  keys?: string[];
  ms?: number;
  value?: string;
  steps: Step[];
}
