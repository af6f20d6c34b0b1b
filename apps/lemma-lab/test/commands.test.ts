import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomId } from '@m2/lab-protocol';
import { expect, test } from 'vitest';
import { labCaller } from '../../../bench/lib/lab-caller.js';
import { describeWith } from '../../../fixtures/needs.js';
import { handIn, operatorWith } from './operator.js';

test('an operator hides, steers, bans, backs up and restores, while the lab runs', async () => {
  const { lab, serve, json } = operatorWith();
  await lab('init', '--programs', 'capset-5');
  expect(await lab('init')).toMatchObject({ status: 1, stderr: expect.stringContaining('is not empty') });
  const server = await serve();
  const computer = labCaller(server);
  await computer.call('join', { name: 'attic' });
  await handIn(computer, 'capset-5', 32);
  await computer.call('post', { id: randomId(), program: 'capset-5', text: 'Spam', by: 'person' });

  expect((await lab('hide', '1')).stdout).toBe('The message is hidden.\n');
  expect(await computer.call('chat', { program: 'capset-5' })).toEqual([]);
  expect((await lab('steer', '1', 'pin')).stdout).toBe('Experiment 1 is pinned.\n');
  expect((await lab('steer', '1', 'pun')).stderr).toMatch('"pin"');
  expect(await json('ban', computer.key)).toMatchObject({ banned: true, checked: 1, revoked: [] });
  await expect(computer.take({ kinds: ['search'] })).rejects.toThrow('banned');

  await lab('backup', 'monday.gz');
  expect(await server.stop('SIGTERM')).toEqual([0, null]);
  await lab('restore', 'monday.gz', '--lab', 'again');
  expect((await lab('program', 'list', '--lab', 'again')).stdout).toMatch(/capset-5 +open +32 +45 +points/);
  expect((await serve('--lab', 'again')).key).toBe(server.key);
});

test('a flag for another kind of program is refused, since a program cannot be changed later', async () => {
  const { lab } = operatorWith({ 'Sums.lean': 'theorem t : True := sorry', 'tree/README.md': '' });
  await lab('init', '--programs', 'none');
  const refusalOf = async (...args) => (await lab('program', 'add', ...args)).stderr;
  expect(await refusalOf('tree', '--open', 't')).toMatch('--open is not for a tree');
  expect(await refusalOf('Sums.lean', '--limit', '1')).toMatch('--limit is not for a Lean file');
  expect(await refusalOf('capset-4', '--conjectures')).toMatch('--conjectures is not for a built-in');
});

test('a file whose name gives no name for its program asks for one', async () => {
  const { lab } = operatorWith({ '数学.lean': 'theorem t : True := sorry' });
  await lab('init', '--programs', 'none');
  expect((await lab('program', 'add', '数学.lean')).stderr).toMatch('Add --name NAME.');
});

test('a release is signed away from the lab, and one that was changed afterwards is refused', async () => {
  const { folder, lab, json } = operatorWith({ 'lemma.mjs': 'console.log(1)' });
  await lab('init', '--programs', 'none', '--release-key', (await json('release', 'key', 'offline')).key);
  expect((await lab('release', 'sign', 'lab', 'lemma.mjs', '1.0.0')).status).toBe(1);
  await lab('release', 'sign', 'offline', 'lemma.mjs', '1.0.0');
  expect((await lab('release', 'publish', 'lemma.mjs')).stdout).toBe('Published 1.0.0.\n');
  await lab('release', 'sign', 'offline', 'lemma.mjs', '1.0.1');
  writeFileSync(join(folder, 'lemma.mjs'), 'console.log(2)');
  expect(await lab('release', 'publish', 'lemma.mjs')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not the one that was signed'),
  });
});

describeWith('bubblewrap', "the manual's own program", () => {
  test('is added as one module, and its optimum closes it', async () => {
    const manual = readFileSync(new URL('../../../docs/lab-programs.md', import.meta.url), 'utf8');
    const { lab, serve } = operatorWith({ 'rulers.js': /```js\n(.*?)```/s.exec(manual)[1] });
    await lab('init', '--programs', 'none');
    expect((await lab('program', 'add', 'rulers.js')).stdout).toBe('The lab has golomb-6.\n');
    const computer = labCaller(await serve());
    await computer.call('join', { name: 'attic' });
    const [{ fileName }] = await computer.call('programs', {});
    const claim = async (candidate) =>
      computer.submit(await computer.take({ kinds: ['search'] }), { fileName, candidate, score: 17 });
    expect(await claim('0 1 2 10 12 17')).toMatchObject({
      state: 'rejected',
      reason: expect.stringContaining('comes twice'),
    });
    expect(await claim('0 1 4 10 12 17')).toMatchObject({ state: 'verified', points: 50 });
    expect((await lab('program', 'list')).stdout).toMatch(/golomb-6 +closed +17/);
  });
});

test('the demonstration sets records with real volunteers', async () => {
  const { status, stdout } = await operatorWith().lab('demo', '--seconds', '8');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^The lab is at http:\/\/.*\n(.* capset-\d: \d+ points by \w+.*\n)+Points: \w+ [1-9]/,
  );
});
