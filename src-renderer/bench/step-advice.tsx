import { type ReactNode, useEffect } from 'react';
import { parsePath, valueAt } from '../../src-core/base/path';
import { describePlace } from '../../src-core/design/schema/place';
import { inWords } from '../../src-core/design/wording/in-words';
import { useBench } from './bench-store';

/** In place of the bench's advice while it is paused: the step that it has been stepped to. */
export function StepAdvice(): ReactNode {
  const design = useBench((state) => state.standIn?.design ?? state.design);
  const haltedAt = useBench((state) => state.frame?.haltedAt);
  const isStepping = useBench((state) => state.frame?.isStepping);
  const path = haltedAt && parsePath(haltedAt.step);
  useEffect(() => {
    const line = haltedAt && document.querySelector(`main [data-path="${CSS.escape(haltedAt.step)}"] > *`);
    line?.scrollIntoView({ block: 'nearest' });
  }, [haltedAt]);
  return (
    <p className="help step-advice" role="status" aria-label="Step" tabIndex={0}>
      {path && valueAt(design, path) ? (
        <>
          <strong>{inWords(design, path, 'line')}</strong> {describePlace(design, path)}
        </>
      ) : isStepping ? (
        'Running on to the next step of a rule or a cue. It may take a key to start one.'
      ) : (
        'What you press now counts when the box goes on, or at the next step.'
      )}
    </p>
  );
}
