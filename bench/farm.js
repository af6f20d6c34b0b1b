// Usage, as root: node bench/farm.js [LINES]. Grades a batch on this machine, and then with one worker and with two,
// each in a network namespace of its own. The queue's ceiling is that of jobs that do nothing.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openQueue, runWorker } from '@m2/queue';
import { addWorker, startCluster } from '../fixtures/cluster.js';
import { startPostgres } from '../fixtures/postgres.js';
import { PROGRAMS } from '../scripts/programs.js';
import { printTable, scratchFolder } from './lib/measure.js';
import { COMMAND } from './lib/usage.js';

const LINES = Number(process.argv[2] ?? 24);
const EMPTY_JOBS = 1000;
/** @type {[string, number][]} */
const rates = [];

const cluster = await startCluster(COMMAND);
try {
  const owner = cluster.addMachine();
  /** Each round has its own proofs, so that no cache answers. @param {string} name @param {string[]} flags */
  const grade = async (name, ...flags) => {
    const lines = Array.from({ length: LINES }, (_, id) => {
      const head = `theorem t (a : Nat) : a + ${id} ≤ ${rates.length + 2} * a + ${id} :=`;
      return JSON.stringify({ id, challenge: `${head} sorry`, solution: `${head} by omega` });
    });
    writeFileSync(join(owner.home, 'batch.jsonl'), lines.join('\n'));
    const began = performance.now();
    const { status, stderr } = await owner.run('verify', '--batch', 'batch.jsonl', ...flags).ended;
    if (status !== 0) throw new Error(stderr);
    rates.push([name, (1000 * LINES) / (performance.now() - began)]);
  };
  await grade('Here, one at a time', '--jobs', '1');
  await addWorker(cluster, owner, 'first');
  await grade('One worker', '--external-workers');
  await addWorker(cluster, owner, 'second');
  await grade('Two workers', '--external-workers');
} finally {
  await cluster.stop();
}

const server = await startPostgres(PROGRAMS.postgres.find() ?? '', { durable: true });
for (const [name, place] of /** @type {const} */ ([
  ['PostgreSQL', { url: server.url }],
  ['SQLite', { path: join(scratchFolder(), 'queue.sqlite') }],
])) {
  const [queue, stop, began] = [await openQueue(place), new AbortController(), performance.now()];
  const working = runWorker(queue, {
    from: { topic: 'empty' },
    worker: 'w',
    concurrency: 8,
    handle: async () => 0,
    signal: stop.signal,
  });
  for (let job = 0; job < EMPTY_JOBS; job++)
    await queue.enqueue({ id: `${job}`, group: 'bench', topic: 'empty', payload: job });
  for (let done = 0; done < EMPTY_JOBS; await queue.nap('entry', 5)) {
    const entries = await queue.entries('bench');
    done += entries.filter(({ type }) => type === 'committed').length;
    if (entries.length > 0) await queue.acknowledge(entries);
  }
  rates.push([`Empty jobs on ${name}`, (1000 * EMPTY_JOBS) / (performance.now() - began)]);
  stop.abort();
  await working.finally(() => queue.close());
}
await server.stop();
printTable([
  ['Run', 'A second', 'Ratio'],
  ...rates.map(([name, rate]) => [name, rate.toFixed(2), (rate / (rates[0]?.[1] ?? 1)).toFixed(2)]),
]);
