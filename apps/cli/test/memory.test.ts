import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { connectApi } from '@m2/api';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { M2 } from '../../../fixtures/cli.js';
import { folderWith } from '../../../fixtures/folders.js';
import { leanEnvironment } from '../../../fixtures/lean.js';
import { describeWith } from '../../../fixtures/needs.js';
import { sharedPostgres } from '../../../fixtures/shared-postgres.js';
import { LONG, user } from './goal-users.js';

const PATIENTLY = { timeout: 300_000, interval: 100 };
const GOAL = 'n : Nat\n⊢ n * n % 3 ≠ 2';
const PROOF =
  'have h : n % 3 = 0 ∨ n % 3 = 1 ∨ n % 3 = 2 := by omega\nrcases h with h | h | h <;> rw [Nat.mul_mod, h] <;> decide';
const LEMMA = `theorem square_mod_three (n : Nat) : n * n % 3 ≠ 2 := by\n${PROOF.replace(/^/gm, '  ')}\n`;

function background(env, ...args) {
  const running = { child: spawn(process.execPath, [M2, ...args], { env }), said: '' };
  for (const stream of [running.child.stdout, running.child.stderr])
    stream.on('data', (chunk) => (running.said += chunk));
  onTestFinished(() => void running.child.kill('SIGKILL'));
  return running;
}

test('fingerprint, record and lookup read stdin, and need no Lean', () => {
  const { env } = user();
  const m2 = (input, ...args) =>
    spawnSync(process.execPath, [M2, 'memory', ...args], { env, input, encoding: 'utf8' });
  const [one, other] = [GOAL, '\ufeffk : Nat\r\n⊢ k * k % 3 ≠ 2\r\n'].map((goal) =>
    JSON.parse(m2(goal, 'fingerprint', '--json').stdout),
  );
  expect([one.exact === other.exact, one.structural === other.structural]).toEqual([false, true]);
  expect(m2('n Nat\n⊢ n', 'fingerprint')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('line 1 of the goal'),
  });

  const line = JSON.stringify({ goal: GOAL, tactic: 'simp [n]', outcome: 'failed' });
  const changed = (fields) => JSON.stringify({ ...JSON.parse(line), ...fields });
  const faulty = [line, '{', '', changed({ outcome: 'fail' }), changed({ goal: 'n Nat\n⊢ n' })];
  expect(
    m2(faulty.join('\n'), 'record', '--world', 'lean-4.33.0').stderr.match(/line \d of stdin.*/g),
  ).toEqual([
    'line 2 of stdin: it is not a JSON object',
    'line 4 of stdin: "outcome" cannot be "fail"',
    expect.stringContaining('line 5 of stdin: line 1 of the goal'),
  ]);
  expect(
    m2(
      `\ufeff${line}\r\n\r\n${changed({ ms: null })}\r\n`,
      'record',
      '--world',
      'lean-4.33.0',
      '--agent',
      'scout',
    ).stdout,
  ).toBe('Recorded 2 attempts in lean-4.33.0: 1 with news.\n');
  expect(m2('k : Nat\n⊢ k * k % 3 ≠ 2', 'lookup').stdout).toMatch(
    /structural in lean-4.33.0, 2 attempts.*\n {2}failed simp \[k\] \(scout\)/,
  );
  expect(['rebuild', 'compact', 'stats'].map((name) => m2('', name).status)).toEqual([0, 0, 0]);
});

describeWith('lean', 'the memory', () => {
  test('20: through the API a lemma is missing, attempted, published and found', LONG, async () => {
    const host = user(leanEnvironment());
    const root = join(folderWith(), 'tree');
    await host.m2('init', root);
    await host.m2('build', '--root', root);
    const server = background(host.env, 'serve', '--memory', '--root', root, '--addr', '0', '--quiet');
    const [url] = await vi.waitUntil(() => /http:\/\/[^/]+/.exec(server.said), PATIENTLY);
    const read = async (goal = GOAL) => (await connectApi(url).call('memory_lookup', { goal })).result;
    expect((await read()).status).toBe('missing');

    const guest = user({ ...leanEnvironment(), M2_MEMORY: url });
    const failure = [
      'memory',
      'record',
      GOAL,
      '--tactic',
      'omega',
      '--outcome',
      'failed',
      '--agent',
      'first',
    ];
    expect(await guest.m2(...failure)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('m2 memory key add'),
    });
    await host.m2('memory', 'key', 'add', 'guest', (await guest.m2('key', 'show')).stdout);
    const { world } = (await guest.m2(...failure, '--json')).json();

    const agent = new Client({ name: 'scripted', version: '1' });
    onTestFinished(() => agent.close());
    await agent.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [M2, 'memory', 'serve', '--stdio', '--quiet'],
        env: host.env,
      }),
    );
    const observations = [{ goal: GOAL, tactic: PROOF, outcome: 'closed' }];
    await agent.callTool({
      name: 'memory_record',
      arguments: { world, agent: { name: 'second' }, observations },
    });
    expect(await read()).toMatchObject({
      status: 'attempted',
      matches: [{ tactics: [{ agent: 'second' }], failures: [{ tactic: 'omega' }] }],
    });

    const file = join(folderWith({ 'Squares.lean': LEMMA }), 'Squares.lean');
    expect((await guest.m2('memory', 'publish', file)).stdout).toMatch('waiting (submitted)');
    expect((await host.m2('memory', 'publish', file)).stdout).toMatch('accepted (kernel-replayed)');
    const { status, entries } = await read('k : Nat\n⊢ k * k % 3 ≠ 2');
    expect([status, entries[0].name]).toEqual(['found', 'square_mod_three']);

    // A goal run finds the remembered proof, and its report follows the entry's standing.
    const open = join(
      folderWith({ 'Open.lean': 'theorem mine (m : Nat) : m * m % 3 ≠ 2 := sorry\n' }),
      'Open.lean',
    );
    const solved = (await host.m2('solve', '--lean', open, '--timeout', '30', '--json')).json();
    expect(solved).toMatchObject({ outcome: 'proved', proof: expect.stringContaining('have h : m % 3 = 0') });
    expect((await read()).matches.flatMap(({ tactics }) => tactics)).toContainEqual(
      expect.objectContaining({ agent: 'm2-solve', proven: ['replayed'] }),
    );
    const report = async () => (await host.m2('goal', 'report', 'last')).stdout;
    expect(await report()).not.toMatch('in doubt');
    await host.m2('memory', 'revoke', entries[0].address, '--permanent', '--reason', 'A trial');
    expect(await report()).toMatch(/in doubt.*square.*is withdrawn: A trial/);
    await host.m2(
      'memory',
      'revoke',
      '--lean',
      world.slice('lean-'.length),
      '--reason',
      'A bug',
      '--no-wait',
    );
    expect(await report()).toMatch(/in doubt\. Lean 4\S+, which accepted it, is revoked: A bug/);
  });

  describeWith('postgres', 'on PostgreSQL', (initdb) => {
    const { emptyDatabase } = sharedPostgres(initdb);

    test('45: with a worker killed in the middle of a job, each deposit gets one verdict', LONG, async () => {
      const { m2, env } = user({ ...leanEnvironment(), M2_MEMORY: await emptyDatabase() });
      const sources = {
        'A.lean': 'theorem a : 1 = 1 := rfl',
        'B.lean': 'theorem b : 1 = 2 := sorry',
        'C.lean': 'def c := 3',
      };
      const folder = folderWith(sources);
      const ids = [];
      for (const name of Object.keys(sources))
        ids.push((await m2('memory', 'publish', join(folder, name), '--no-wait', '--json')).json().id);
      const doomed = background(env, 'worker', '--id', 'doomed', '--lease-seconds', '4');
      await vi.waitUntil(() => doomed.said.includes('Took the deposit'), PATIENTLY);
      doomed.child.kill('SIGKILL');
      const heir = background(env, 'worker', '--id', 'heir');
      await vi.waitUntil(() => heir.said.match(/Finished the deposit/g)?.length === 3, PATIENTLY);

      const shown = await Promise.all(
        ids.map(async (id) => (await m2('memory', 'show', id, '--json')).json().deposit),
      );
      expect(shown.map(({ checks }) => checks.map(({ state, worker }) => `${state} ${worker}`))).toEqual([
        ['accepted heir'],
        ['refused heir'],
        ['accepted heir'],
      ]);
      expect((await m2('memory', 'stats', '--json')).json()).toMatchObject({ waiting: 0, entries: 3 });
    });
  });
});
