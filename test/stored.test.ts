// A failure here means that something which users have stored no longer opens. Mend the code, never the sample.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { operatorWith } from '../apps/lemma-lab/test/operator.js';
import { m2 } from '../fixtures/cli.js';
import { folderWith } from '../fixtures/folders.js';
import { git } from '../fixtures/git.js';
import { leanEnvironment } from '../fixtures/lean.js';
import { describeWith } from '../fixtures/needs.js';
import { readAutoformReport } from '../packages/content/records/src/index.js';
import { ROOT } from '../scripts/shell.js';

const STORED = join(ROOT, 'fixtures/stored');
const OWN_KEY = 'ed25519:a7453820885a2ff712e039a6cf9e9ea5b5fb74064746c1e1019dc5455f99a612';
const VOLUNTEER = 'ed25519:e9818d82d617ddde3028e7e4418df57516f6e38624d28eab90968d1a6d3098ac';
const LAB = 'ed25519:741eb0e4fb9c58dec4fa9c7c5c521b1299ce2be044eaf7826a7cee1591ebb455';
const AGENT_RUN = '20270101-024939264-c45f35';

function copyOf(sample, folder = folderWith()) {
  cpSync(join(STORED, sample), folder, { recursive: true });
  // Git keeps no mode 600, and m2 refuses a key that others can read.
  const key = join(folder, 'private-key.json');
  if (existsSync(key)) chmodSync(key, 0o600);
  return folder;
}

function cloneOf(sample, env = { M2_CACHE_DIR: folderWith() }) {
  const root = folderWith();
  git(root, 'clone', join(STORED, sample), '.');
  return { root, ask: (line) => m2(root, [...line.split(' '), '--json'], env).json() };
}

test('a tree of version 1 is sound and canonical, and has its graph', () => {
  const { ask } = cloneOf('tree-1.bundle');
  expect(ask('check')).toMatchObject({ files: 85, findings: [] });
  expect(ask('fmt --check')).toMatchObject({ changed: [], findings: [] });
  expect(ask('build --no-lean')).toMatchObject({ nodes: 85, edges: 420, findings: [] });
  expect(ask('pack first-steps')).toMatchObject({ findings: [] });
});

test('an import manifest, a log, a review and a release of version 1 open', () => {
  const { ask, root } = cloneOf('imported-tree-1.bundle');
  expect(ask('import latex blueprint/src/web.tex').changes).toEqual({ added: [], changed: [], removed: [] });
  expect(git(root, 'status', '--short')).toBe('');
  expect(ask('prov show oblongs').lines).toMatchObject([
    { field: 'lean.proof', agent: 'lemma-lab/export@0.1.0' },
  ]);
  expect(ask('review export').reviewers).toMatchObject([
    { reviews: [{ decl: 'square', verdict: 'faithful' }] },
  ]);
  const { passed, checks } = ask('release verify 2027.03');
  const holding = checks.filter(({ state }) => state === 'holds').map(({ name }) => name);
  expect([passed, holding]).toEqual([true, expect.arrayContaining(['tag', 'graph', 'pins', 'nodes'])]);
});

describeWith('lean', 'a review of version 1', () => {
  test('still counts, since the hashes of its statement are the same', () => {
    const { ask } = cloneOf('imported-tree-1.bundle', leanEnvironment());
    ask('build');
    expect(ask('status square')).toMatchObject({ evidence: 'E5', fidelity: 'F2' });
  });
});

test('keys and a memory of version 1 open', () => {
  const env = { M2_CONFIG_DIR: copyOf('keys-1'), M2_HOME: copyOf('memory-1') };
  const ask = (...args) => m2(folderWith(), [...args, '--json'], env).json();
  expect(ask('key', 'show').key).toBe(OWN_KEY);
  expect(ask('key', 'list').keys).toMatchObject([
    { name: 'attic', key: expect.stringMatching(/^ed25519:1945/) },
  ]);

  expect(ask('memory', 'stats')).toMatchObject({
    states: 6,
    rollups: 33,
    records: 34,
    entries: 2,
    deposits: 1,
  });
  expect(ask('memory', 'key', 'list').keys).toMatchObject([
    { key: OWN_KEY, role: 'admin' },
    { key: VOLUNTEER, role: 'writer' },
  ]);
  const proof = 'blake3:e6c036afa841aa1d6bec0809b28675587d54d8a5b4ef7386792bd79fdbbaf057';
  expect(ask('memory', 'show', proof).entry).toMatchObject({ name: 'double_eq', standing: 'certified' });
  // A goal is found only while its fingerprint stays the same.
  const found = ask('memory', 'lookup', 'k : Nat\n⊢ 2 * triangle k = k * (k + 1)');
  expect(JSON.stringify(found)).toContain('fun_induction triangle k');
});

test("the orchestrator's books, an agent's ledger, and their files in a tree, of version 1, open", () => {
  const { ask, root } = cloneOf('tree-1.bundle', {
    M2_CACHE_DIR: folderWith(),
    M2_HOME: copyOf('agent-home-1'),
  });
  git(root, 'pull', '--ff-only', join(STORED, 'agent-tree-1.bundle'), 'HEAD');

  expect(ask('agent list').runs[1]).toMatchObject({ id: AGENT_RUN, state: 'ended', outcome: 'success' });
  expect(ask(`agent audit ${AGENT_RUN}`)).toMatchObject({ ok: true, sealed: true });
  // The clone lacks the run's branch, so the work comes from the ledger.
  const { branch } = ask(`agent propose ${AGENT_RUN}`);
  expect(git(root, 'show', `${branch}:nodes/A0Z/A0Z1NP9FQV.md`)).toContain('### L1 agent');

  // Only the books know of the shadow run.
  expect(ask('agent dataset --quarter 2027-Q1 --store store').rows).toMatchObject([
    { id: AGENT_RUN, on_behalf_of: 'project:primes', spend_usd: 0.0014 },
    { role_version: '0.1.1', shadow: true, spend_usd: 0.0014 },
  ]);
  expect(ask('orchestrate --once --store store')).toMatchObject({
    runs: [],
    waiting: [{ job: 'later', role: 'write' }],
    problems: [],
  });
  expect(JSON.stringify(ask('prov disclose project:primes'))).toContain('Primes for beginners');
  expect(readAutoformReport(root, 'NXRF40PMCQ').groups).toMatchObject([{ length: 3 }]);
});

test.each(['folder', 'backup'])(
  'a lab of version 1 opens from its %s, and knows its volunteer',
  async (form) => {
    const { folder, lab, json, serve } = operatorWith();
    if (form === 'folder') copyOf('lab-1', join(folder, 'lab'));
    else await lab('restore', join(STORED, 'lab-backup-1.gz'));
    expect((await json('unread')).results).toMatchObject([{ theorem: 'oblongs', state: 'verified' }]);

    const { url, key } = await serve();
    const env = { PATH: process.env.PATH, HOME: folder, LEMMA_HOME: copyOf('volunteer-1') };
    const lemma = (...args) =>
      JSON.parse(
        spawnSync(process.execPath, [join(ROOT, 'bin/lemma.js'), ...args, '--json'], { env }).stdout,
      );
    expect(lemma('log').tasks).toMatchObject([{ program: 'triangles' }, { program: 'capset-3', points: 50 }]);
    // The lab has a new port, and the same key.
    lemma('join', url, '--name', 'laptop');
    expect([key, lemma('status')]).toMatchObject([LAB, { standing: { key: VOLUNTEER, points: 70 } }]);
    expect(JSON.stringify(lemma('chat', 'capset-3'))).toContain('Nine points');
    git(folder, 'clone', `${url}/git/triangles.git`);
    expect(git(join(folder, 'triangles'), 'grep', '-h', 'grind')).toBe('grind');
  },
);
