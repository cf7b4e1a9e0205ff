import './rule-watch.css';
import { type ReactNode, useState } from 'react';
import { formatPath, type Path } from '../../src-core/base/path';
import type { Design } from '../../src-core/design/schema/design';
import { inWords, stageName } from '../../src-core/design/wording/in-words';
import type { Phase } from '../../src-core/model/engine/protocol';
import type { LiveCounter } from '../../src-core/studio/bench/live-counters';
import { goToField } from '../app/navigation';
import { useBench } from './bench-store';
import { useIsLit } from './lit-rules';

const IN_A_STAGE: (Phase | undefined)[] = ['intro', 'notReady', 'playing', 'failed', 'won'];

const rulesIn = (holder: { rules?: unknown[] } | undefined, path: Path): Path[] =>
  (holder?.rules ?? []).map((_, index) => [...path, 'rules', index]);

/** The counters as the chip has them, and the rules of the box and of the stage that it is at. */
export function RuleWatch({ design }: { design: Design }): ReactNode {
  const counters = useBench((state) => state.frame?.counters) ?? [];
  const starts = useBench((state) => state.frame?.starts);
  const stage = useBench((state) => state.frame?.stage ?? 0);
  const isInStage = useBench((state) => IN_A_STAGE.includes(state.frame?.phase));
  const isByHand = useBench((state) => state.sketchName !== undefined);
  const hasRules = [design, ...design.stages].some(({ rules }) => rules?.length);
  if (isByHand || (counters.length === 0 && !hasRules)) return null;
  const rules = [...rulesIn(design, []), ...rulesIn(design.stages[stage], ['stages', stage])];
  return (
    <details className="bench-fold rule-watch" open>
      <summary>
        Counters and rules
        {isInStage && design.stages.length > 1 && stage < design.stages.length && (
          <small>{`in ${stage + 1}. ${stageName(design, stage)}`}</small>
        )}
      </summary>
      {counters.length > 0 && (
        <ul key={starts} className="live-counters" aria-label="Counters on the bench" tabIndex={0}>
          {counters.map((counter) => (
            <Counter key={counter.name} {...counter} />
          ))}
        </ul>
      )}
      {hasRules && (
        <ul className="live-rules" aria-label="Rules on the bench" data-is-steady={design.stages.length > 1}>
          {rules.map((path) => (
            <Rule key={formatPath(path)} design={design} path={path} />
          ))}
        </ul>
      )}
    </details>
  );
}

function Counter({ name, number, isKept }: LiveCounter): ReactNode {
  const [seen, setSeen] = useState({ number, changes: 0 });
  if (seen.number !== number) setSeen({ number, changes: seen.changes + 1 });
  return (
    <li>
      <span title={name}>{name}</span>{' '}
      {isKept && <small title="Outlasts games, sleep and the power">kept </small>}
      {/* A new element for each change, which flashes as it comes. */}
      <strong key={seen.changes} data-changed={seen.changes > 0 || undefined}>
        {number}
      </strong>
    </li>
  );
}

function Rule({ design, path }: { design: Design; path: Path }): ReactNode {
  const isLit = useIsLit(path);
  return (
    <li data-lit={isLit}>
      <button title={inWords(design, path)} aria-current={isLit} onClick={() => goToField(path)}>
        {inWords(design, path, 'line')}
      </button>
    </li>
  );
}
