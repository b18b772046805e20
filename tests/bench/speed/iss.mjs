// Times Interactive Sudoku Solver: node iss.mjs CHECKOUT ROUNDS FILE
// For each puzzle it prints the solution and the best CPU time in milliseconds, once warmed up.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [checkout, rounds, file] = process.argv.slice(2);
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
const { SimpleSolver } = await import(pathToFileURL(`${checkout}/js/sandbox/simple_solver.js`));

const puzzles = readFileSync(file, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
const now = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
const solve = (puzzle) => {
  const [cpu, wall] = [now(), performance.now()];
  const solution = new SimpleSolver().uniqueSolution(puzzle);
  // The lesser leaves out both the collector's threads and time spent waiting for a core.
  return { solution, time: Math.min(now() - cpu, performance.now() - wall) };
};

const cold = now();
for (let n = 0; now() - cold < 3000; n++) solve(puzzles[n % puzzles.length]);
// A round that takes many seconds is steady enough alone.
const [warm, timed] = [now(), []];
while (timed.length < Number(rounds) && now() - warm < 5000) timed.push(puzzles.map(solve));
timed[0].forEach(({ solution }, n) => {
  const digits = solution ? [...solution].map(({ value }) => value.toString(17)) : ['none'];
  console.log(digits.join('').toUpperCase(), Math.min(...timed.map((all) => all[n].time)));
});
