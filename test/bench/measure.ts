export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function medianMs(rounds, work) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work(round);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** A missed goal makes the run exit with 1. */
export function report(title, figure, { least = -Infinity, most = Infinity }, detail) {
  const isMet = figure >= least && figure <= most;
  const goal = Number.isFinite(least) ? `at least ${least}` : `at most ${most}`;
  console.log(`${isMet ? 'ok    ' : 'MISSED'} ${title}: ${figure.toPrecision(3)} (${goal}; ${detail})`);
  if (!isMet) process.exitCode = 1;
}
