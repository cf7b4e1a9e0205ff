import { useEffect, useState } from 'react';
import type { Design } from '../../../src-core/design/schema/design';
import type { Measurement } from '../../../src-core/run/power/measure';
import PowerWorker from './power-worker?worker';

interface Measured {
  box: string;
  outcome: Measurement | 'failed';
}

/** What a measurement depends on. Ids do not count, since a first edit of any kind adds them. */
const boxOf = (design: Design): string =>
  JSON.stringify({
    ...design,
    id: undefined,
    power: undefined,
    stages: design.stages.map((stage) => ({ ...stage, id: undefined })),
  });

/** Outlives the screen, so that coming back to it costs nothing. */
let latest: Measured | undefined;

/** Undefined while it is being measured. Choosing another battery needs no new measurement. */
export function useMeasurement(design: Design | undefined): Measured['outcome'] | undefined {
  const box = design && boxOf(design);
  const [measured, setMeasured] = useState(latest);
  const isKnown = measured !== undefined && measured.box === box;
  useEffect(() => {
    if (isKnown || box === undefined) return undefined;
    const worker = new PowerWorker();
    worker.onmessage = ({ data }: MessageEvent<Measurement>) =>
      setMeasured((latest = { box, outcome: data }));
    worker.onerror = () => setMeasured({ box, outcome: 'failed' });
    worker.postMessage(design);
    return () => worker.terminate();
  }, [box, design, isKnown]);
  return isKnown ? measured.outcome : undefined;
}
