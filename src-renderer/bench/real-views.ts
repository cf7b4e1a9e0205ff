import { createContext } from 'react';
import type { BenchView } from '../../src-core/model/simulation/part-model';

/** What each board of a real box does, for parts that show it in place of the simulated one. */
export const RealViews = createContext<BenchView[] | undefined>(undefined);
