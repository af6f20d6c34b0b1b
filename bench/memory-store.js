// Usage: node bench/memory-store.js [OBSERVATIONS] [postgres]
// Three operators record attempts on generated goals, twenty to a state and each under fresh names, in signed
// batches of 500. Every batch waits for the disk. Signing is within the time.
import { join } from 'node:path';
import { openMemory } from '@m2/memory';
import { createSigner } from '@m2/signing';
import { startPostgres } from '../fixtures/postgres.js';
import { PROGRAMS } from '../scripts/programs.js';
import { printTable, scratchFolder } from './lib/measure.js';
import { seededRandom } from './lib/random.js';

const [total = '1000000', database = 'sqlite'] = process.argv.slice(2);
const [BATCH, LOOKUPS, STATES] = [500, 2000, Number(total) / 20];
const TACTICS = ['omega', 'simp_all', 'grind', 'induction VARIABLE <;> simp'];
const dice = seededRandom(1);

/** @param {number} state */
function goalOf(state) {
  const own = seededRandom(Math.imul(state + 1, 2654435761));
  const names = ['a', 'b', 'c'].map((letter) => letter + dice.below(100));
  /** @type {(depth: number) => string} */
  const term = (depth) => {
    if (depth === 0) return own.below(4) ? own.pick(names) : `${own.below(5)}`;
    return own.below(3)
      ? `(${term(depth - 1)} ${own.pick(['+', '*', '-', '%'])} ${term(own.below(depth))})`
      : `Lib.f${own.below(1 + own.below(400))} ${term(depth - 1)}`;
  };
  const relation = (/** @type {number} */ depth) =>
    `${term(depth)} ${own.pick(['=', '≤', '<', '∣'])} ${term(depth - 1)}`;
  const hypotheses = Array.from({ length: 1 + own.below(4) }, (_, at) => `h${at} : ${relation(2)}`);
  if (dice.below(2)) hypotheses.reverse();
  return {
    goal: [`${names.join(' ')} : Nat`, ...hypotheses, `⊢ ${relation(3)}`].join('\n'),
    variable: names[0] ?? '',
  };
}

/** One state in three has a tactic that closes it. @returns {import('@m2/memory').Observation} */
function observation() {
  const [state, tactic] = [dice.below(STATES), dice.below(TACTICS.length)];
  const { goal, variable } = goalOf(state);
  const outcome = state % (3 * TACTICS.length) === tactic ? 'closed' : 'failed';
  return {
    goal,
    tactic: TACTICS[tactic]?.replace('VARIABLE', variable) ?? '',
    outcome,
    ms: 20 + dice.below(15),
    budget_ms: 1000,
  };
}

const server =
  database === 'postgres'
    ? await startPostgres(PROGRAMS.postgres.find() ?? '', { durable: true })
    : undefined;
const place = server ? { url: server.url } : { path: join(scratchFolder(), 'memory.sqlite') };
let time = Date.now();
const operators = [];
for (let count = 0; count < 3; count++)
  operators.push(await openMemory(place, { signer: createSigner(), now: () => time }));
const { call } = /** @type {import('@m2/memory').Memory} */ (operators[0]);

/** @param {'structural' | 'embedding'} loosest */
async function lookups(loosest) {
  /** @type {number[]} */
  const times = [];
  for (let count = 0; count < LOOKUPS; count++) {
    const { goal } = goalOf(dice.below(1.25 * STATES));
    const start = performance.now();
    await call('lookup', { goal, world: 'lean-4.33.0', loosest });
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => times[share * LOOKUPS]?.toFixed(1)).join(' / ');
}

const rows = [];
let done = 0;
for (const share of [0.1, 0.5, 1]) {
  let [spent, written] = [0, 0];
  for (; done < share * Number(total); done += BATCH, written += BATCH) {
    const batch = {
      world: 'lean-4.33.0',
      agent: { name: 'bench' },
      observations: Array.from({ length: BATCH }, observation),
    };
    const start = performance.now();
    await dice.pick(operators).call('record', batch);
    spent += performance.now() - start;
  }
  const times = [await lookups('structural'), await lookups('embedding')];
  time += 8 * 86_400_000;
  const { bytes_before, bytes } = await call('compact', {});
  const { states, rollups } = await call('stats', {});
  rows.push(
    [
      done,
      states,
      rollups,
      Math.round((1000 * written) / spent),
      ...times,
      ...[bytes_before, bytes].map((size) => Math.round(size / 1e6)),
    ].map(String),
  );
  console.error(rows.at(-1)?.join(' | '));
}
printTable([
  [
    `Observations, ${database}`,
    'States',
    'Rollups',
    'Writes a second',
    'Lookup, ms',
    'With embeddings, ms',
    'MB',
    'MB, compacted',
  ],
  ...rows,
]);
for (const each of operators) await each.close();
await server?.stop();
