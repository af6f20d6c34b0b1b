import { FORMAL_SUITES } from '../../../../bench/agents/formal/table.js';
import { describeSuite } from '../../../../fixtures/agents.js';
import { roleNamed } from '../src/index.js';

/** Lean is slow, so these are left to bench/agents.js. formal-runs.test.ts has formalize and the prover meet their goals. */
const SLOW = [
  'a claim',
  'a definition with its concept',
  'a faithful statement',
  'a change of type that the job allows',
  'a proposition that the prover settles',
];

const patternOf = (reason) => reason.source ?? reason.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** The wrong attempts as the turns of one run, each of which first undoes the one before. Every reason must be given. */
function inOneRun(attempts) {
  const turns = attempts.flatMap((attempt) => attempt.turns);
  const undoing = (turn) =>
    [...new Set(Array.isArray(turn) ? turn.flatMap(([, { path }]) => path ?? []) : [])].map((path) => [
      'write_file',
      { path },
    ]);
  return {
    name: `each of ${attempts.length} wrong attempts`,
    turns: turns.map((turn, at) => (Array.isArray(turn) ? [...undoing(turns[at - 1]), ...turn] : turn)),
    reason: new RegExp(`^${attempts.map(({ reason }) => `(?=[^]*${patternOf(reason)})`).join('')}`),
  };
}

for (const suite of FORMAL_SUITES) {
  const items = suite.items
    .filter(({ name }) => !SLOW.includes(name))
    .map((item) => ({ ...item, wrong: item.wrong?.length > 1 ? [inOneRun(item.wrong)] : item.wrong }));
  describeSuite({ ...suite, items }, roleNamed(suite.role));
}
