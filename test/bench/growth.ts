/** How the cost of a design grows with its size. */
import { compile } from '../../src-core/run/compile';
import { example } from '../support/boxes';
import { median, report } from './measure';

const ROUNDS = 15;

/** The Simon box with each stage and each step of its own cues there `times` over. */
function simonTimes(times) {
  const over = (items) => Array(times).fill(items).flat();
  const file = example('simon', (file) => {
    file.stages = over(file.stages);
    for (const [name, steps] of Object.entries(file.cues)) file.cues[name] = over(steps);
  });
  return JSON.stringify(file, undefined, 2);
}

function timeOf(text) {
  const start = performance.now();
  compile(text);
  return performance.now() - start;
}

/** In turns, so that both meet the same load. */
function reportGrowth(title, usual, large) {
  const rounds = Array.from({ length: ROUNDS }, () => [timeOf(usual), timeOf(large)]);
  const [usualMs, largeMs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  report(title, largeMs / usualMs, { most: 10 }, `${largeMs.toFixed(1)} ms against ${usualMs.toFixed(1)} ms`);
}

export function benchGrowth() {
  const [usual, large] = [1, 10].map(simonTimes);
  reportGrowth('Ten times the design, times the cost', usual, large);
  const misspelt = (text) => text.replaceAll('Light",\n', 'Lite",\n');
  reportGrowth('The same with its lamps misspelt', misspelt(usual), misspelt(large));
}
