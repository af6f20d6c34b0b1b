import { hashOf } from '@m2/hash';
import { expect, it } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { audit } from './world.js';

const [PIN, OTHER] = ['a', 'b'].map((digit) => digit.repeat(40));
const STEM = 'manifests/releases/2027.10';
const TOOLCHAIN = { lean: 'leanprover/lean4:v4.33.0', mathlib: PIN };
const ARTEFACTS = { graph: { hash: hashOf('') }, oleans: { hash: hashOf('') } };
const notes = (row) => ({ [`${STEM}.md`]: `## Summary\n\nText.\n\n## Counts\n\n${row}\n` });
const drill = (date, passed) => ({
  [`reports/restore/${date}.yaml`]: JSON.stringify({ date, release: '2027.10', passed }),
});
const bump = (name, green) => ({
  [`reports/bump/${name}.md`]: `---\nversion: 1\ndate: 2027-09-01\ndependency: mathlib\nto: ${PIN}\ngreen: ${green}\n---\n`,
});
const rebuild = (...olean_differences) => ({
  rebuild_check: { graph_hash_reproduced: true, oleans_hash_reproduced: false, olean_differences },
});

/** A commit with no node, whose graph has the hash of the empty text, and a release of it that is not committed. */
function released(manifest = {}, files = {}) {
  const root = folderWith({
    'registers/tags.reg': '',
    'lean/lakefile.toml': '',
    'lean/lean-toolchain': TOOLCHAIN.lean,
    'lean/lake-manifest.json': JSON.stringify({ packages: [{ type: 'git', name: 'mathlib', rev: PIN }] }),
  });
  const base = { release: '2027.10', commit: commitAll(root), toolchain: TOOLCHAIN, artefacts: ARTEFACTS };
  writeFiles(root, {
    'manifests/releases/2027.09.yaml': JSON.stringify({
      ...base,
      release: '2027.09',
      counts: { nodes_live: 2 },
    }),
    'manifests/releases/next.yaml': 'm2: v0.1.0\n',
    [`${STEM}.yaml`]: JSON.stringify({ ...base, counts: { nodes_live: 0 }, ...manifest }),
    [`${STEM}.levels`]: '',
    ...notes('| nodes_live | 2 | 0 | -2 | Retired. |'),
    ...files,
  });
  return root;
}

it.each([
  ['R01', {}, {}],
  ['R02', rebuild({ file: 'A.olean', reason: 'It holds a time.' }), {}],
  ['R03', {}, {}],
  ['R04', {}, {}],
  ['R04', {}, { ...drill('2027-06-30', false), ...drill('2027-07-01', true) }],
  ['R05', {}, { ...bump('2027-09-01', false), ...bump('2027-09-01-2', true) }],
])('%s passes %j %j', async (rule, manifest, files) => {
  expect(await audit(rule, released(manifest, files))).toMatchObject({ state: 'pass', findings: [] });
});

it.each([
  ['R01', 'the graph rebuilds to', { artefacts: { graph: { hash: hashOf('other') } } }, {}],
  ['R01', 'the history has no commit', { commit: OTHER }, {}],
  ['R01', 'newer format', { version: 2 }, {}],
  [
    'R01',
    '2027.10.yaml:2:9: R01: "commit" is "main"',
    {},
    { [`${STEM}.yaml`]: 'release: 2027.10\ncommit: main\n' },
  ],
  ['R02', 'A.olean differs, and has no reason', rebuild({ file: 'A.olean' }), {}],
  ['R02', 'none is listed', rebuild(), {}],
  ['R03', 'has no row', {}, notes('')],
  [
    'R03',
    '2027.10.md:7:1: R03: nodes_live went from 2 to 0',
    {},
    notes('| nodes_live | 3 | 0 | -3 | Retired. |'),
  ],
  ['R03', 'has no cause', {}, notes('| nodes_live | 2 | 0 | -2 | |')],
  ['R03', 'nodes_live is 0 here, and 1 in', {}, { [`${STEM}.levels`]: 'AAAAAA - -\n' }],
  ['R03', '2027.10.levels:2:1: R03: the line is not', {}, { [`${STEM}.levels`]: '\nAAAAAA E9 -\n' }],
  ['R04', 'failed, on 2027-09-01', {}, drill('2027-09-01', false)],
  ['R04', 'was 93 days old', {}, drill('2027-06-30', true)],
  ['R05', `pins mathlib to ${OTHER}`, { toolchain: { ...TOOLCHAIN, mathlib: OTHER } }, {}],
  ['R05', 'is no stable release', { toolchain: { ...TOOLCHAIN, lean: 'v4.34.0-rc1' } }, {}],
  ['R05', 'no full commit hash', { toolchain: { ...TOOLCHAIN, mathlib: 'v4.33.0' } }, {}],
  ['R05', 'is not green', {}, bump('2027-09-01', false)],
])('%s finds "%s"', async (rule, words, manifest, files) => {
  const { state, findings } = await audit(rule, released(manifest, files));
  expect([state, findings.join('\n')]).toEqual(['fail', expect.stringContaining(words)]);
});

it('looks in the gate only at the releases that a change touches', async () => {
  const root = released();
  expect(await audit('R02', root, { changed: {} })).toMatchObject({ state: 'skip', verdict: 'undecided' });
  commitAll(root);
  git(root, 'switch', '--create', 'proposal');
  expect(await audit('R02', root, { changed: {} })).toMatchObject({ state: 'n/a', verdict: 'pass' });
  writeFiles(root, { [`${STEM}.levels`]: 'AAAAAA - -\n' });
  expect(await audit('R03', root, { changed: {} })).toMatchObject({ state: 'fail' });
});
