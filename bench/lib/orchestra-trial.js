// Four orchestrators share a queue, and are killed at random. A provider on loopback keeps its own bill.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { playProvider } from '@m2/gateway';
import { orchestrate } from '@m2/orchestrator';
import { readRunSummaries } from '@m2/records';
import { commitTree } from '../agents/harness.js';

const WORKER = fileURLToPath(new URL('./orchestra-worker.js', import.meta.url));
const [TAG, PAYERS] = ['AAAAAA', ['schedule:tight', 'schedule:wide']];
const PATH = `nodes/AAA/${TAG}.md`;

/** Each has the permissions of its name, and is content with any change. @type {import('@m2/agent-core').Role[]} */
export const TRIAL_ROLES = ['write', 'curate'].map((name) => ({
  ...{
    name,
    version: '1.0.0',
    summary: '',
    target: 'NODE',
    prompt: 'Do it.',
    ladder: [1],
    maxOutputTokens: 10_000,
  },
  tools: ['read_file', 'edit_file'],
  start: ({ job }) => ({
    brief: `TRIAL ${job.job} ${name} ${job.on_behalf_of} END`,
    nodes: [job.target],
    goal: (changes) =>
      changes.length > 0
        ? { holds: true, title: 'Edit it' }
        : { holds: false, reason: 'Nothing has changed.' },
  }),
}));

/**
 * The caps of `write` and of the first payer are too low for their jobs.
 * @param {{ folder: string, jobs: number, kills: number, seed: number, databaseUrl?: string, program?: string }} trial
 */
export async function orchestraTrial({ folder, jobs, kills, seed, databaseUrl, program = WORKER }) {
  const [root, home] = [join(folder, 'tree'), join(folder, 'home')];
  const machine = {
    home,
    configDir: join(home, 'config'),
    privacy: { secrets: [], folders: [] },
    lean: { cacheDir: join(home, 'cache') },
    databaseUrl,
  };
  /** In millionths of a dollar. A job costs about 22,000. @type {Record<string, number>} */
  const caps = { write: jobs * 7000, curate: jobs * 50_000, 'schedule:tight': jobs * 8000 };
  const usd = (/** @type {string} */ name) => (caps[name] ?? 0) / 1e6;
  commitTree(root, {
    [PATH]: `---\ntag: ${TAG}\nkind: statement\nname: Squares\nrole: theorem\nsources:\n  - book: isbn:9780000000002\n---\n\n## Statement\n\nEach square is at least $0$.\n`,
    'registers/tags.reg': `${TAG} 0000000 statement\n`,
    'orchestrator.yaml': `workers: 4\nroles: {write: ${usd('write')}, curate: ${usd('curate')}}\non_behalf_of: {schedule:tight: ${usd('schedule:tight')}}\n`,
  });
  const queue = join(root, 'build/queue');
  mkdirSync(queue, { recursive: true });
  const ids = Array.from({ length: jobs }, (_, index) => `job${index}`);
  for (const [index, job] of ids.entries()) {
    const fields = {
      job,
      role: TRIAL_ROLES[index % 2]?.name,
      target: TAG,
      goal: job,
      on_behalf_of: PAYERS[(index >> 1) % 2],
      budget: { usd: 0.06 },
    };
    writeFileSync(join(queue, `${job}.yaml`), JSON.stringify(fields));
  }

  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const about = (/** @type {string} */ body) => {
    const [, job = '', role = '', payer = ''] = /TRIAL (\S+) (\S+) (\S+) END/.exec(body) ?? [];
    return {
      job,
      role,
      payer,
      turn: JSON.parse(body).messages.filter(
        (/** @type {{ role: string }} */ each) => each.role === 'assistant',
      ).length,
    };
  };
  const provider = await playProvider(async ({ body }) => {
    const { role, turn } = about(body);
    const edit =
      role === 'write'
        ? { old: '$0$.', new: '$0$.\n\n## Remarks\n\nSigns cancel.' }
        : { old: 'name: Squares', new: 'name: Real squares' };
    const call =
      turn === 0
        ? { name: 'read_file', input: { path: PATH } }
        : { name: 'edit_file', input: { path: PATH, ...edit } };
    await setTimeout(300 * random());
    return { text: JSON.stringify({ tool_calls: [call] }) };
  });

  let errors = '';
  const start = () => {
    const child = spawn(
      process.execPath,
      [program, JSON.stringify({ machine, root, baseUrl: provider.baseUrl })],
      { stdio: ['ignore', 'ignore', 'pipe'] },
    );
    child.stderr.on('data', (chunk) => {
      errors += chunk;
    });
    return { child, exit: once(child, 'exit') };
  };
  const workers = Array.from({ length: 4 }, start);
  let killed = 0;
  try {
    // Kills keep pace with the requests, so that they fall within the work on a machine of any speed.
    const isAlive = (/** @type {(typeof workers)[number]} */ { child }) =>
      child.exitCode === null && child.signalCode === null;
    while (killed < kills && workers.some(isAlive)) {
      await setTimeout(400 * random());
      const index = Math.floor(4 * random());
      const worker = workers[index];
      if (!worker || provider.requests.length <= (killed * jobs) / kills) continue;
      if (isAlive(worker) && worker.child.kill('SIGKILL')) killed++;
      await worker.exit;
      workers[index] = start();
    }
    await Promise.all(workers.map(({ exit }) => exit));
    const models = {
      env: { M2_LOCAL_BASE_URL: provider.baseUrl },
      network: /** @type {const} */ ('offline'),
    };
    const { waiting } = await orchestrate(machine, root, {
      roles: TRIAL_ROLES,
      models,
      once: true,
      leaseMs: 3000,
    });

    const bill = provider.requests.map(({ body, billed }) => ({
      ...about(body),
      micro: billed.inputTokens + billed.outputTokens,
    }));
    const billed = (/** @type {string} */ name) =>
      bill.reduce(
        (sum, each) => sum + ([each.job, each.role, each.payer].includes(name) ? each.micro : 0),
        0,
      );
    const done = readdirSync(join(queue, 'done'))
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(readFileSync(join(queue, 'done', name), 'utf8')));
    const runs = [...readRunSummaries(root).runs.values()];
    const runsOf = (/** @type {string} */ id) => runs.filter(({ job }) => job === id);
    const branches = execFileSync('git', ['for-each-ref', 'refs/heads/agent'], {
      cwd: root,
      encoding: 'utf8',
    })
      .split('\n')
      .filter(Boolean);
    const successes = done.filter(({ outcome }) => outcome === 'success').length;
    return {
      ...{
        kills: killed,
        requests: bill.length,
        successes,
        failures: done.length - successes,
        waiting: waiting.length,
        errors,
      },
      /** A reply that was on its way to a killed worker is billed, and must be asked for again. */
      askedAgain: bill.length - new Set(bill.map(({ job, turn }) => `${job} ${turn}`)).size,
      /** Why each run ended that did not succeed. */
      setbacks: runs
        .filter(({ outcome }) => outcome !== 'success')
        .map(({ job, reason }) => `${job}: ${reason}`),
      fullestCap: Math.max(...Object.entries(caps).map(([name, cap]) => billed(name) / cap)),
      faults: {
        capsPassed:
          Object.entries(caps).filter(([name, cap]) => billed(name) > cap).length +
          ids.filter((id) => billed(id) > 60_000).length,
        lost: ids.filter(
          (id) =>
            done.some(({ job }) => job.job === id) ===
            waiting.some(({ job }) => job === id && readdirSync(queue).includes(`${id}.yaml`)),
        ).length,
        // A second run with replies, or a turn that is asked for after a later one, would pay for what was in hand.
        paidTwice: ids.filter((id) => {
          const turns = bill.filter(({ job }) => job === id).map(({ turn }) => turn);
          return (
            runsOf(id).filter(({ models }) => models.length > 0).length > 1 ||
            turns.some((turn, index) => turn < (turns[index - 1] ?? 0))
          );
        }).length,
        unbooked: ids.filter(
          (id) =>
            billed(id) > runsOf(id).reduce((sum, { spend_usd = 0 }) => sum + Math.round(spend_usd * 1e6), 0),
        ).length,
        strayBranches: Math.abs(branches.length - successes),
      },
    };
  } finally {
    for (const { child } of workers) child.kill('SIGKILL');
    provider.close();
  }
}
