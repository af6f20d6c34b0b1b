import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { killTrial, PAID, start } from '../../../bench/lib/goal-trials.js';
import { entryOf, feedOf, playArxiv } from '../../../fixtures/arxiv.js';
import { filesOf, folderWith } from '../../../fixtures/folders.js';
import { packagingGates } from '../src/commands/goals/packaging.js';
import { LONG, payingUser, user } from './goal-users.js';

const STORED = fileURLToPath(new URL('../../../fixtures/stored', import.meta.url));
const COLLATZ = ['--problem', 'Prove the Collatz conjecture.'];

test.each([
  ['Prove 1 + 1 = 2', 0, { status: 'goal_met', outcome: 'proved', grade: 'verified_computation' }],
  ['Prove the Collatz conjecture.', 2, { status: 'budget_exhausted', outcome: 'open' }],
])('the smoke with no key, network or Lean: %s', async (problem, exitCode, ending) => {
  const { m2 } = user({ MATEMATICA_LOCAL_ONLY: 'true' });
  const solved = await m2(
    'solve',
    '--problem',
    problem,
    '--budget-usd',
    '0',
    '--max-attempts',
    '1',
    '--workers',
    '1',
  );
  expect([solved.status, solved.json()]).toMatchObject([exitCode, ending]);
  const { runId } = solved.json();
  const [doctor, watch, report, audit, replay, resume] = await Promise.all([
    m2('doctor'),
    m2('goal', 'watch', runId, '--json'),
    m2('goal', 'report', runId),
    m2('goal', 'audit', runId, '--saved-everything'),
    m2('goal', 'replay', runId, '--offline', '--verify-final'),
    m2('goal', 'resume', runId, '--offline'),
  ]);
  expect([doctor, watch, report, audit, replay, resume].map(({ status }) => status)).toEqual([
    0,
    0,
    0,
    0,
    0,
    exitCode,
  ]);
  expect(watch.json()).toMatchObject(ending);
  expect(report.stdout).toContain(exitCode === 0 ? '**Proved.**' : '**Not solved.**');
});

test.each([
  ['solve --budget-ud 1', 'Did you mean "--budget-usd"?'],
  ['solve --problem 1=1 --budget-usd 1,5', 'takes a number such as 0.25'],
  ['solve --problem 1=1 --provider opnai', 'Did you mean "openai"?'],
  ['solve --problem 1=1 --provider openai', '--allow-network; --max-call-usd'],
  ['providers smoke --provider local', 'no model is called outside a ledger'],
  ['goal status ../..', 'there is no run'],
])('m2 %s exits 1, since 2 is an honest ending, and makes no run', async (line, message) => {
  const { m2, home } = user();
  expect(await m2(...line.split(' '))).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(filesOf(home)).toEqual({});
});

test('local only outweighs all consent', async () => {
  const { m2, requests } = await payingUser(() => ({}), { M2_LOCAL_ONLY: '0', MATEMATICA_LOCAL_ONLY: 'yes' });
  const { status, stderr } = await m2('solve', ...COLLATZ, '--budget-usd', '1', ...PAID);
  expect([status, stderr, requests]).toEqual([1, expect.stringContaining('local only'), []]);
});

test('Ctrl-C cancels a run, and a watcher sees it to the end', async () => {
  const { m2, env, requests } = await payingUser(() => ({ fault: 'stall' }));
  const { child, ended } = start(['solve', ...COLLATZ, '--budget-usd', '1', ...PAID], env);
  await vi.waitFor(() => expect(requests).toHaveLength(1), 50_000);
  const watched = m2('goal', 'watch', 'last', '--json', '--follow', '--interval-ms', '20');
  expect((await m2('goal', 'watch', 'last', '--json', '--ticks', '2')).stdout).toMatch(
    /^(.*"status":"running".*\n){2}$/,
  );
  child.kill('SIGINT');
  expect((await ended).status).toBe(3);
  const last = JSON.parse((await watched).stdout.trim().split('\n').at(-1));
  expect(last).toMatchObject({ status: 'cancelled', budget: { usd: { used: 0.01, reserved: 0 } } });
});

test("a smoke call, a search and the chores are all on a run's record", async () => {
  const arxiv = await playArxiv(feedOf(entryOf('2401.00001v1', 'On cycles')));
  const { m2 } = await payingUser(() => ({ text: 'OK' }), { M2_ARXIV_URL: arxiv.endpoint });
  await m2('goal', 'create', ...COLLATZ, '--budget-usd', '0.01');
  const onRun = (...args) => m2(...args, '--run-id', 'last');
  expect((await onRun('providers', 'smoke', ...PAID)).stdout).toContain('answers');
  expect((await onRun('providers', 'smoke', ...PAID)).stdout).toContain('the budget of money is used up');
  expect((await onRun('research', 'arxiv', 'cycles', '--allow-network')).stdout).toContain('On cycles');
  expect((await onRun('storage', 'prune-caches', '--older-than-hours', '0')).stdout).toContain(
    'Removed 1 of 1',
  );
  expect((await onRun('storage', 'maintenance')).stdout).toContain('integrity ok');
  expect((await m2('goal', 'report', 'last')).stdout).toMatch(/openai:played \| 1 \|[\s\S]*On cycles/);
  expect((await m2('goal', 'audit', 'last', '--json')).json()).toMatchObject({ ok: true, sealed: true });
});

test('the runbook shows only real commands, and the gates on packaging can fail', async () => {
  const gates = (files) => packagingGates(join(folderWith({ LICENSE: '', ...files }), 'dist/runbook.md'));
  const runbook = fileURLToPath(new URL('../../../docs/runbook.md', import.meta.url));
  expect(await packagingGates(runbook)['operator-runbook']()).toContain('command lines');
  const manifest = JSON.stringify({ name: 'm2', bin: { m2: 'dist/m2.js' }, files: ['dist'] });
  const bad = gates({ 'package.json': manifest, 'dist/.env': '', 'dist/runbook.md': 'm2 solve --quickly' });
  await expect(bad['package-metadata']()).rejects.toThrow('lacks version');
  await expect(bad['package-files']()).rejects.toThrow('would ship .env');
  await expect(bad['operator-runbook']()).rejects.toThrow('no flag --quickly');
});

test('killed runs resume, lose no event and pay for nothing twice', LONG, async () => {
  const tally = await killTrial({
    kills: 6,
    seed: 7919,
    folder: folderWith(),
    env: user().env,
    scenes: ['words'],
  });
  expect(tally).toMatchObject({
    kills: 6,
    failedAudits: 0,
    lostEvents: 0,
    repeatedCalls: 0,
    unrecordedCalls: 0,
    wrongEndings: 0,
  });
  expect(tally.requests).toBeGreaterThan(3);
});

describe('what version 1 stored', () => {
  const ending = {
    status: 'goal_met',
    grade: 'formal_proof',
    spend: [{ requests: 2 }],
    proof: expect.stringContaining('1000003'),
  };

  test.each(['ledger', 'bundle'])('opens as a %s', async (form) => {
    const { m2, home } = user();
    if (form === 'ledger') cpSync(join(STORED, 'home-1'), home, { recursive: true });
    else await m2('goal', 'replay', '--import', join(STORED, 'bundle-1.json.gz'));
    const audit = await m2('goal', 'audit', 'last', '--saved-everything', '--json');
    expect(audit.json()).toMatchObject({ ok: true, sealed: true });
    expect((await m2('goal', 'status', 'last', '--json')).json()).toMatchObject(ending);
    expect((await m2('goal', 'stop', 'last')).stderr).toContain('had ended already');
  });
});
