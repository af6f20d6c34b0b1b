import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createRun } from '@m2/agent-core';
import { playProvider } from '@m2/gateway';
import { auditCommit } from '@m2/propose';
import { expect, onTestFinished, test } from 'vitest';
import { commitTree, jobFor } from '../../../../bench/agents/harness.js';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { OTHER, PROVER, proof, TARGET, worldWith } from '../../agent-core/test/world.js';
import { joinNeighbours } from '../src/branches/join.js';
import { agentDataset, orchestrate, writeAgentReport } from '../src/index.js';
import { quarterNamed, weekAt, weekNamed } from '../src/reports/periods.js';

const DAY = 86_400_000;
const WRITER = { ...PROVER, ladder: [1, 2] };
const ROLES = [WRITER, { ...PROVER, name: 'curate' }];
const FILES = {
  'manifests/models.yaml': `models:
  - {id: small, family: one, provider: local, tier: 1, input: 1, output: 1}
  - {id: large, family: one, provider: local, tier: 2, input: 2, output: 2}`,
  ...nodeFile('T0PC1X', 'topic'),
  'projects/fermat.yaml':
    'name: F\ngoal: G\ntopic: T0PC1X\nbudget: 0.5\nroles: [write]\nmembers: [{id: "github:a", role: owner}]',
};
const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=m2', '-c', 'user.email=m2@localhost', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });

/** Each model gives up at once, unless `reply` has another call or a status for it. */
async function stage(settings, reply = (_body): unknown => undefined) {
  const { root, machine } = worldWith({ ...FILES, 'orchestrator.yaml': settings });
  const provider = await playProvider(async ({ body }) => {
    const answer = await reply(JSON.parse(body));
    if (typeof answer === 'number') return { status: answer };
    const [name, input] = answer ?? ['report_stuck', { reason: 'no idea' }];
    return { text: JSON.stringify({ tool_calls: [{ name, input }] }) };
  });
  onTestFinished(provider.close);
  const models = { env: { M2_LOCAL_BASE_URL: provider.baseUrl }, network: 'offline' };
  const fieldsOf = (job) => ({
    job,
    role: 'write',
    target: TARGET,
    goal: job,
    on_behalf_of: 'schedule:a',
    budget: { usd: 1 },
  });
  return {
    ...{ root, machine, models, requests: provider.requests },
    add: (job, fields = {}) =>
      writeFiles(root, { [`build/queue/${job}.yaml`]: JSON.stringify({ ...fieldsOf(job), ...fields }) }),
    go: (options = {}, on = machine) =>
      orchestrate(on, root, { roles: ROLES, models, once: true, ...options }),
    done: (job) => JSON.parse(readFileSync(join(root, `build/queue/done/${job}.json`), 'utf8')),
  };
}
const story = ({ runs }) =>
  runs.map(
    ({ job, rung, shadow, outcome }) => `${job} ${rung ?? 'free'} ${shadow ? 'shadow ' : ''}${outcome}`,
  );

test('a job climbs the ladder, its twin merges, and the next starts on the rung that succeeded', async () => {
  const { root, add, go, done } = await stage('roles: {write: 5}', ({ model }) =>
    model === 'large' ? proof() : undefined,
  );
  add('a');
  add('twin', { goal: 'a' });
  const [work, proposed] = [folderWith(), []];
  const first = await go({ work, propose: async (run) => `pull ${proposed.push(run)}` });
  expect(story(first)).toEqual(['a 0 stuck', 'a 1 success']);
  const [failed, { run, branch, budget_usd, pull_url: pull }] = first.runs;
  expect([budget_usd, pull, proposed, readdirSync(work)]).toEqual([
    expect.closeTo(1 - failed.spend_usd, 6),
    'pull 1',
    [run],
    [run],
  ]);
  expect(done('twin')).toMatchObject({
    outcome: 'success',
    merged_into: 'a',
    branch,
    runs: [failed.run, run],
  });
  expect(readdirSync(join(root, 'build/queue'))).toEqual(['done']);
  add('b');
  expect(story(await go())).toEqual(['b 1 success']);
});

test('a failure rests for the retry window, also once the books are gone, and a removed file withdraws its job', async () => {
  const { root, machine, add, go, done } = await stage('roles: {write: 5}\nretry: 2d');
  add('a');
  expect([story(await go()), done('a').outcome]).toEqual([['a 0 stuck', 'a 1 stuck'], 'stuck']);
  rmSync(machine.home, { recursive: true });
  add('a');
  add('b', { goal: 'a', role: 'curate' });
  expect((await go()).waiting.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('gives curate no budget'),
    expect.stringContaining('rests until'),
  ]);
  rmSync(join(root, 'build/queue/b.yaml'));
  const later = await go({ clock: () => Date.now() + 3 * DAY });
  expect([story(later), later.waiting]).toEqual([['a 0 stuck', 'a 1 stuck'], []]);
});

test('a refused key leaves a job on its rung, and so does moving its file away and back', async () => {
  let status: number | undefined = 401;
  const { root, add, go } = await stage('roles: {write: 5}', () => status);
  add('a');
  expect(story(await go())).toEqual(['a 0 unanswered']);
  const [queued, aside] = [join(root, 'build/queue/a.yaml'), join(root, 'build/a.yaml')];
  status = undefined;
  renameSync(queued, aside);
  expect(story(await go())).toEqual([]);
  renameSync(aside, queued);
  expect(story(await go())).toEqual(['a 0 stuck', 'a 1 stuck']);
});

test('with an interval it outlives broken settings, and takes the jobs that come later', async () => {
  const [{ root, add, go }, stop] = [await stage('roles: {write: 5}'), new AbortController()];
  add('a');
  const result = await go({
    ...{ roles: [PROVER], once: false, interval: '0.1s', signal: stop.signal },
    onRun: ({ job }) => (job === 'a' ? writeFiles(root, { 'orchestrator.yaml': 'roles: 5' }) : stop.abort()),
    onProblem() {
      writeFiles(root, { 'orchestrator.yaml': 'roles: {write: 5}' });
      add('b');
    },
  });
  expect([story(result), result.problems.length]).toEqual([['a 0 stuck', 'b 0 stuck'], 1]);
});

test('roles take turns, and within one the payer that spent least goes first, and then the priority', async () => {
  const { add, go } = await stage('roles: {write: 5, curate: 5}');
  add('a1');
  add('a2', { priority: 5 });
  add('b1', { on_behalf_of: 'schedule:b' });
  for (const job of ['c1', 'c2']) add(job, { role: 'curate', on_behalf_of: 'schedule:c' });
  const { runs } = await go({ roles: [PROVER, ROLES[1]] });
  expect(runs.map(({ job }) => job)).toEqual(['c1', 'a2', 'c2', 'b1', 'a1']);
});

test('a run gets the least of what its job, role and project have, and a job that a cap starved goes on next month', async () => {
  const { root, add, go, requests } = await stage(
    'roles: {write: 0.7}\non_behalf_of: {project:fermat: 9, schedule:poor: 0.001}',
  );
  const roles = [PROVER];
  add('a', { on_behalf_of: 'project:fermat' });
  add('b');
  add('c', { on_behalf_of: 'schedule:poor' });
  const { runs, waiting } = await go({ roles });
  expect(runs.map(({ budget_usd, outcome }) => [budget_usd, outcome])).toEqual([
    [0.5, 'stuck'],
    [expect.closeTo(0.7 - runs[0].spend_usd, 6), 'stuck'],
    [0.001, 'starved'],
  ]);
  expect([waiting[0].reason, requests.length]).toEqual([
    "this month's budget of schedule:poor is used up",
    2,
  ]);
  writeFiles(root, { 'orchestrator.yaml': 'roles: {write: 0.7}' });
  expect((await go({ roles, clock: () => Date.now() + 32 * DAY })).runs).toMatchObject([
    { job: 'c', budget_usd: 0.7 },
  ]);
});

test('an interrupted run goes on where its ledger is, and elsewhere counts as all spent', async () => {
  let stop = new AbortController();
  const read = ['read_file', { path: 'orchestrator.yaml' }];
  const { machine, add, go, done, requests } = await stage('roles: {write: 5}', ({ messages }) =>
    messages.length === 2 ? read : stop.abort(),
  );
  const roles = [PROVER];
  add('a');
  expect((await go({ roles, signal: stop.signal })).runs).toEqual([]);
  expect(story(await go({ roles }))).toEqual(['a 0 stuck']);
  expect(requests.filter(({ body }) => JSON.parse(body).messages.length === 2)).toHaveLength(1);

  stop = new AbortController();
  add('b');
  await go({ roles, signal: stop.signal });
  rmSync(join(machine.home, 'agents'), { recursive: true });
  expect([story(await go({ roles })), done('b').spend_usd]).toEqual([['b 0 lost'], 1]);
});

test('a candidate repeats each run at the cost of its role alone, and the report and the dataset tell of it', async () => {
  const { root, machine, add, go, done } = await stage(
    'roles: {write: 5}\nshadow: {write: next}',
    ({ model, messages }) =>
      model === 'large' || messages[0].content.includes('Try harder') ? proof() : undefined,
  );
  writeFiles(root, { 'next/role.yaml': 'version: 2.0.0', 'next/system.md': 'Try harder.' });
  const goal = `for ann@example.org, github:ann and @bob, with sk-${'x'.repeat(30)} in /home/ann/notes`;
  add('a', { goal, on_behalf_of: 'github:ann', requested_by: 'github:bob' });
  const result = await go();
  expect(story(result)).toEqual(['a 0 stuck', 'a 0 shadow success', 'a 1 success', 'a 1 shadow success']);
  const [first, shadow, second] = result.runs;
  expect([shadow.budget_usd, shadow.branch, readdirSync(join(root, 'build/runs')).length]).toEqual([
    1,
    undefined,
    2,
  ]);
  const spend = Math.round(1e6 * (first.spend_usd + second.spend_usd)) / 1e6;
  expect(done('a').spend_usd).toBe(spend);

  git(root, 'merge', second.branch);
  const started = Date.parse(JSON.parse(readFileSync(join(root, `runs/${second.run}.json`), 'utf8')).started);
  const before = { version: 1, roles: [{ name: 'write', usd_per_accepted: 3 }] };
  writeFiles(root, { [`reports/agents/${weekAt(started - 7 * DAY).name}.json`]: JSON.stringify(before) });
  const drawn = '2027-01 s statement|w@1|large|p AAAAAA';
  writeFiles(root, { 'registers/audits.reg': `${drawn} - - -\n${drawn} false github:a 2027-01-05\n` });
  const { report, markdown } = await writeAgentReport(machine, root, { now: started + 7 * DAY });
  expect(markdown).toContain('| statement\\|w@1\\|large\\|p | false | 1 | 1 | 100% | 1% | over |');
  expect(report.roles).toMatchObject([
    {
      jobs: 1,
      runs: 2,
      success: 1,
      stuck: 1,
      accepted: 1,
      usd_per_accepted: spend,
      usd_per_accepted_before: 3,
    },
  ]);
  expect(report.shadow).toMatchObject([
    { candidate: { runs: 2, success: 2 }, current: { runs: 2, success: 1 } },
  ]);
  expect(markdown).toContain('| write, small | 1 | 0 (0%) |');
  const { rows } = await agentDataset(machine, root, {
    quarter: new Date(started).toISOString().replace(/-(\d\d).*/, (_, month) => `-Q${Math.ceil(month / 3)}`),
  });
  expect(rows.map(({ merged, on_behalf_of }) => `${merged} ${on_behalf_of}`)).toEqual([
    'false person',
    'false person',
    'true person',
    'false person',
  ]);
  expect(JSON.stringify(rows)).not.toMatch(/\bann\b|\bbob\b|sk-x|Try harder/);
});

test('the frontier is taken with no model, but for what has a branch or failed lately', async () => {
  const { root, go } = await stage('frontier:');
  const start = (run) => ({
    ...{ brief: '', nodes: [run.job.target] },
    attempt: async () =>
      void (run.job.target === TARGET && (await run.write('lean/Math2/A.lean', '-- done\n'))),
    goal: (changes) =>
      changes.length > 0 ? { holds: true, title: 'Prove it' } : { holds: false, reason: 'No.' },
  });
  const read = async () => [
    { tag: OTHER, unlocks: 2 },
    { tag: TARGET, unlocks: 1 },
  ];
  const options = {
    roles: [{ ...PROVER, name: 'prove', worksWithoutModel: true, start }],
    frontier: { read },
  };
  const ends = async (more = {}) =>
    (await go({ ...options, ...more })).runs.map(({ target, outcome }) => `${target} ${outcome}`);
  expect(await ends()).toEqual([`${OTHER} failure`, `${TARGET} success`]);
  expect(await ends()).toEqual([]);
  // The first part may end in a Lean goal, so the second has a line of its own.
  expect((await go({ ...options, retry: '0' })).runs).toMatchObject([
    { target: OTHER, outcome: 'failure', reason: 'Nothing was found.\nNo model was asked.' },
  ]);
  writeFiles(root, { 'orchestrator.yaml': 'retry: 0' });
  expect(await ends()).toEqual([]);
});

test('branches that change neighbouring lines merge in any order, and a real conflict is left alone', async () => {
  const [root, path] = [folderWith(), 'lean/Math2/A é.lean'];
  const text = (...proved) =>
    ['a', 'b', 'c', 'd']
      .map((name) => `theorem ${name} := ${proved.includes(name) ? 'by\r\n  omega' : 'sorry'}\r\n`)
      .join('');
  commitTree(root, { [path]: text() });
  for (const [name, content] of [
    ...['a', 'c', 'b', 'd'].map((each) => [each, text(each)]),
    ['rival', text('a').replace('omega', 'simp')],
  ]) {
    git(root, 'switch', '--create', `agent/prove/${name}`, 'main');
    writeFiles(root, { [path]: content });
    git(root, 'commit', '--all', '--message', name);
    git(root, 'switch', 'main');
    await joinNeighbours(root, `agent/prove/${name}`, async () => {});
  }
  for (const order of ['abcd', 'cadb']) {
    git(root, 'switch', '--create', order, 'main');
    for (const name of order) git(root, 'merge', '--no-edit', `agent/prove/${name}`);
    expect(readFileSync(join(root, path), 'utf8')).toBe(text(...order));
  }
  expect(() => git(root, 'merge', 'agent/prove/rival')).toThrow();
});

test('a branch does not take in one that adds a lemma of the same name', async () => {
  const [root, open] = [folderWith(), 'theorem a := sorry\ntheorem b := sorry\n'];
  commitTree(root, { 'lean/A.lean': open });
  for (const name of 'ab') {
    git(root, 'switch', '--create', `agent/prove/${name}`, 'main');
    const proved = `theorem step := ${name}_fact\ntheorem ${name} := step`;
    writeFiles(root, { 'lean/A.lean': open.replace(`theorem ${name} := sorry`, proved) });
    git(root, 'commit', '--all', '--message', name);
    git(root, 'switch', 'main');
    await joinNeighbours(root, `agent/prove/${name}`, async () => {});
  }
  expect(git(root, 'log', '--format=%s', 'main..agent/prove/b')).toBe('b\n');
});

test('a branch stays as it was if the joined commit fails the gate', async () => {
  const [open, path] = ['theorem a := sorry\ntheorem b := sorry\n', 'lean/A.lean'];
  const { root } = worldWith({ [path]: open });
  const join = (name) => joinNeighbours(root, `agent/prove/${name}`, (commit) => auditCommit(root, commit));
  for (const name of 'ab') {
    git(root, 'switch', '--create', `agent/prove/${name}`, 'main');
    const fault = name === 'a' && nodeFile('BR0KEN', 'statement', { uses: ['M1SS1N'] });
    writeFiles(root, { [path]: open.replace(`${name} := sorry`, `${name} := rfl`), ...fault });
    git(root, 'add', '--all');
    git(root, 'commit', '--message', name);
    git(root, 'switch', 'main');
  }
  await expect(join('b')).rejects.toThrow('fails the audit');
  expect(git(root, 'log', '--format=%s', 'main..agent/prove/b')).toBe('b\n');
});

test('a model that is not committed is on no ladder, as for a run', async () => {
  const { root, add, go } = await stage('roles: {write: 5}');
  writeFiles(root, { 'manifests/models.yaml': 'models: [' });
  add('a');
  expect(story(await go())).toEqual(['a 0 stuck', 'a 1 stuck']);
});

test('a misspelt provider is traced to its model and file', async () => {
  const { root, machine } = worldWith({
    'manifests/models.yaml': FILES['manifests/models.yaml'].replace('local', 'locl'),
  });
  const models = { env: {}, network: 'offline' };
  await expect(
    createRun(machine, root, WRITER, jobFor('write', { target: TARGET }), { models }),
  ).rejects.toThrow('manifests/models.yaml, model "small": there is no provider "locl"');
});

test('a project refuses other roles and outsiders', async () => {
  const { root, machine, models } = await stage('');
  const create = (fields, role = WRITER) =>
    createRun(
      machine,
      root,
      role,
      jobFor(role.name, { target: TARGET, on_behalf_of: 'project:fermat', ...fields }),
      { models },
    );
  await expect(create({ on_behalf_of: 'project:none' })).rejects.toThrow('has no project none');
  await expect(create({}, ROLES[1])).rejects.toThrow('the role curate does not work for the project fermat');
  await expect(create({ requested_by: 'github:b' })).rejects.toThrow('github:b is no member');
  await expect(create({ requested_by: 'github:A' })).resolves.toBeTypeOf('string');
});

test('a bad job is named and kept, and bad settings name their line', async () => {
  const { root, add, go, done } = await stage('\ufeffroles:\r\n  write: 1\r\n');
  add('bad', { role: 'writ' });
  add('outsider', { on_behalf_of: 'project:fermat', requested_by: 'github:b' });
  expect((await go()).problems).toEqual([expect.stringMatching(/bad.yaml: there is no role "writ"/)]);
  expect([done('outsider').outcome, readdirSync(join(root, 'build/queue'))]).toEqual([
    'refused',
    ['bad.yaml', 'done'],
  ]);
  for (const [text, message] of [
    ['workers: 1\nroles: {prove: -1}', ':2: "-1" is not a number of US dollars'],
    ['\n\nrole: {}', ':3: there is no key "role"'],
    ['retry: soon', ':1: "soon" is not a time'],
    ['roles: [prove]', ':1: a mapping must stand here'],
    ['version: 2\nmore: 1', 'a newer m2'],
  ]) {
    writeFiles(root, { 'orchestrator.yaml': text });
    await expect(go()).rejects.toThrow(message);
  }
});

test('weeks and quarters cross the new year', () => {
  const now = Date.parse('2027-01-04T00:00Z');
  expect(weekNamed(undefined, now)).toEqual({ name: '2026-W53', from: Date.parse('2026-12-28'), until: now });
  expect([weekNamed('2026-W01', now).from, quarterNamed(undefined, now).name]).toEqual([
    Date.parse('2025-12-29'),
    '2026-Q4',
  ]);
  for (const name of ['2025-W53', 'soon']) expect(() => weekNamed(name, now)).toThrow('there is no week');
});

test('a tree with no commit is refused before its frontier is read', async () => {
  const frontier = { always: true, read: () => Promise.reject(new Error('it was read')) };
  const options = { roles: ROLES, models: { env: {}, network: 'offline' }, once: true, frontier };
  await expect(orchestrate(worldWith(FILES).machine, folderWith(), options)).rejects.toThrow(
    'git has none of the tree',
  );
});
