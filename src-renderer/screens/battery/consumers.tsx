import type { ReactNode } from 'react';
import { currentInWords } from '../../../src-core/base/power-wording';
import { sum } from '../../../src-core/base/sum';
import type { Consumer } from '../../../src-core/run/power/estimate';
import { Bar } from '../../widgets/bar';

/** Less than this share of the whole is not worth a line. */
const LEAST_SHARE = 0.005;

export function Consumers({ consumers }: { consumers: Consumer[] }): ReactNode {
  const totalOf = (state: 'playMa' | 'restMa'): number => sum(consumers.map((each) => each[state]));
  const [playMa, restMa] = [totalOf('playMa'), totalOf('restMa')];
  const shown = consumers
    .filter((each) => each.playMa > LEAST_SHARE * playMa || each.restMa > LEAST_SHARE * restMa)
    .toSorted((one, other) => other.playMa - one.playMa);
  const mostMa = Math.max(...shown.flatMap((each) => [each.playMa, each.restMa]));
  const bar = (ma: number): ReactNode => <Bar share={ma / mostMa} label={currentInWords(ma)} />;
  return (
    <section className="section" aria-label="Where the current goes">
      <header>
        <h2>Where the current goes</h2>
        {shown.length < consumers.length && <p className="help">The other parts take next to nothing.</p>}
      </header>
      <table className="power-consumers">
        <thead>
          <tr>
            <th scope="col">Part</th>
            <th scope="col">In play</th>
            <th scope="col">At rest</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((each, index) => (
            <tr key={index}>
              <th scope="row">{each.name}</th>
              {bar(each.playMa)}
              {bar(each.restMa)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
