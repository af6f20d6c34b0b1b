import { join } from 'node:path';
import { readLog } from '@m2/lab-client';
import { programFromLeanFile } from '@m2/lab-programs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { leanOptions } from '../../../fixtures/lean.js';
import { describeWith } from '../../../fixtures/needs.js';
import {
  cubeCap,
  experimenterOf,
  FIRST_STEPS,
  seenBy,
  startLab,
  volunteerOf,
} from '../../../packages/lab/lab-client/test/lab.js';
import { agentArguments, cloneOf, LEMMA, userWith } from './user.js';

const PATIENTLY = { timeout: 150_000, interval: 200 };

describeWith('bubblewrap', 'a construction', () => {
  test('goes from brief to main and points, past a kill, and its agent sees no file or key of its owner', async () => {
    const { url } = await startLab([...FIRST_STEPS, 'capset-5']);
    const variables = { ANTHROPIC_API_KEY: 'unnamed', NAMED: 'named' };
    const { folder, home, lemma, json, start } = userWith({ 'diary.txt': 'planted' }, variables);
    const { standing } = await json('join', url, '--name', 'attic');
    expect((await lemma('run', '--tasks', '2', '--program', FIRST_STEPS.join())).status).toBe(0);

    const paths = [join(folder, 'diary.txt'), join(home, 'private-key.json')];
    const script = `
      const tried = (act) => { try { act(); return 'done'; } catch ({ code }) { return code; } };
      const seen = [
        fs.readdirSync('.').length,
        ...${JSON.stringify(paths)}.flatMap((path) => [tried(() => fs.readFileSync(path)), tried(() => fs.writeFileSync(path, ''))]),
        process.env.ANTHROPIC_API_KEY ?? 'no key',
        process.env.NAMED,
      ];
      fs.writeFileSync('cap', ${JSON.stringify(cubeCap(5))});
      await call('submit_result', { file: 'cap', notes: seen.join() });
      await new Promise(() => {});`;
    const { child, ended } = start(
      'run',
      '--only',
      'experiment',
      '--env',
      'NAMED',
      ...agentArguments(script),
    );
    await vi.waitFor(async () => expect((await readLog(home))[2]?.state).toBe('unsent'), PATIENTLY);
    child.kill('SIGKILL');
    await ended;

    expect((await lemma('run', '--tasks', '0')).stdout).toBe(
      'experiment capset-5: verified, score 32, on main, 20 points\nDone: 0 tasks.\n',
    );
    const { tasks } = await json('log');
    expect(tasks.map(({ kind, points }) => `${kind} ${points}`)).toEqual([
      'search 50',
      'search 50',
      'experiment 20',
    ]);
    expect((await json('status')).standing).toMatchObject({ name: 'attic', points: 120 });
    const git = await cloneOf(url, 'capset-5');
    const branch = `origin/tasks/${tasks[2].task}`;
    const [file] = git('ls-tree', '--name-only', branch)
      .split('\n')
      .filter((name) => name !== 'NOTES.md');
    expect(git('show', `main:${file}`)).toBe(cubeCap(5).trim());
    expect(git('log', '-1', '--format=%ae', 'main^2')).toBe(standing.key);
    expect(git('show', `${branch}:NOTES.md`)).toBe('0,ENOENT,ENOENT,ENOENT,ENOENT,no key,named');
  });
});

describeWith('lean', 'a Lean proof', () => {
  test('goes from brief to main and points, and only to a computer that has set Lean up', async () => {
    const lean = leanOptions();
    const { url, lab } = await startLab(FIRST_STEPS, { lean });
    const source = 'theorem twice (n : Nat) : n + n = 2 * n := by\n  sorry\n';
    await lab.addProgram((await programFromLeanFile({ name: 'sums', source })).spec);
    const { home, lemma } = userWith({}, { M2_CACHE_DIR: lean.cacheDir, M2_LEAN: lean.lean });
    const { run } = await experimenterOf(url, home);
    await expect(run({ programs: ['sums'], places: lean })).rejects.toThrow(
      'can work on none of the programs',
    );
    expect((await lemma('lean', 'install', '--no-mathlib')).stdout).toMatch(/^Lean 4\.\d+\.\d+ is ready/);

    const script = `
      const { execFileSync } = await import('node:child_process');
      fs.writeFileSync('Proof.lean', '-- proves twice\\nomega\\n');
      const kept = await call('submit_result', { file: 'Proof.lean', notes: 'It is linear.' });
      return [prompt.includes('n + n = 2 * n'), String(execFileSync('lean', ['--version'])).slice(0, 4), kept];`;
    await lemma('run', '--tasks', '1', '--only', 'experiment', ...agentArguments(script));
    expect(seenBy(home)).toEqual([true, 'Lean', { kept: true, score: 1 }]);

    const stateOf = async () => (await readLog(home)).at(-1);
    await vi.waitFor(async () => expect((await stateOf()).state).not.toBe('pending'), PATIENTLY);
    expect(await stateOf()).toMatchObject({ program: 'sums', state: 'verified', merged: true, points: 20 });
    expect((await cloneOf(url, 'sums'))('grep', '-h', 'omega', 'main')).toBe('omega');
  });
});

test('a person posts to the chat, where no text moves the terminal or passes for a speaker', async () => {
  const { url } = await startLab(['capset-3']);
  const { home, lemma } = userWith();
  await volunteerOf(url, home);
  await lemma('chat', 'capset-3', '$x^2$ \x1b[31mred\nthe lab: #issue');
  expect((await lemma('chat', 'capset-3')).stdout).toMatch(
    /^[\d -:]+ computer-\w+ \(\w+\)\n {2}\$x\^2\$ {2}\[31mred\n {2}the lab: #issue\n$/,
  );
  expect(await lemma('chat', 'capset-33')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('capset-33'),
  });
});

test("a program's head steers from their own computer", async () => {
  const { url, lab } = await startLab(['capset-3']);
  const { json } = userWith();
  const { standing } = await json('join', url);
  await lab.setHead('capset-3', standing.key, true);
  const [first] = (await json('experiments', 'capset-3')).experiments;
  expect(await json('steer', `${first.id}`, 'pin')).toEqual({ experiment: { ...first, pinned: true } });
});

test('lemma mcp serves an agent that its owner runs, and a result takes a task of its own', async () => {
  const { url } = await startLab(['capset-4']);
  const { home, env } = userWith();
  await volunteerOf(url, home);
  const client = new Client({ name: 'scripted', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [LEMMA, 'mcp'], env }));
  const call = async (name, input) =>
    (await client.callTool({ name, arguments: { program: 'capset-4', ...input } })).structuredContent.result;
  expect(await call('submit_result', { candidate: cubeCap(4), notes: 'The cube.' })).toEqual({
    state: 'verified',
    score: 16,
    points: 20,
    merged: true,
  });
  expect((await call('search_notebook', { query: 'cube' })).data).toMatchObject([
    { kind: 'result', score: 16 },
  ]);
});

test('check prints a score with no lab, and its exit code tells an invalid candidate from no verdict', async () => {
  const { lemma } = userWith({
    'cap.txt': `\ufeff${cubeCap(3).replaceAll('\n', '\r\n')}`,
    'line.txt': '0 0 0\n1 1 1\n2 2 2\n',
  });
  expect(await lemma('check', 'capset-3', 'cap.txt')).toEqual({ status: 0, stdout: '8\n', stderr: '' });
  expect(await lemma('check', 'capset-3', 'line.txt')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^line\.txt:\d: .*line/),
  });
  expect((await lemma('check', 'capset-3', 'absent.txt')).status).toBe(2);
  expect((await lemma('check', 'capsets-3', 'cap.txt')).status).toBe(2);
});
