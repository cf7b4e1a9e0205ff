import { createContext } from 'react';
import type { BenchView } from '../../src-core/run/simulator/bench';

/** What each board of a real box does, for parts that show it in place of the simulated one. */
export const RealViews = createContext<BenchView[] | undefined>(undefined);
