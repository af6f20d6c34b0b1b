import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { filesOf, folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { nodeText } from '../../../../fixtures/nodes.js';
import { bumpDependency, planBump, rebind } from '../src/index.js';
import { movePins } from '../src/lake/update.js';
import { libraryWith, manifestWith, treeOn } from './library.js';

const VERSIONS = { 'v4.9.0': {}, 'v4.10.0': {}, 'v4.11.0-rc1': {}, nightly: {} };

it('goes to the newest release, and neither to a candidate nor back', async () => {
  const library = libraryWith(VERSIONS);
  const root = treeOn(library, 'v4.9.0');
  expect(await planBump(root)).toMatchObject({
    to: { ref: 'v4.10.0', commit: library.commits['v4.10.0'] },
    branch: 'bump/v4.10.0',
    is_current: false,
  });
  expect((await planBump(root, { master: true })).to).toEqual({
    ref: 'main',
    commit: library.commits.nightly,
  });
  expect((await planBump(treeOn(library, 'v4.11.0-rc1'))).is_current).toBe(true);
  await expect(planBump(root, { to: 'v4.10' })).rejects.toThrow('has no tag or branch');
  await expect(planBump(root, { dependency: 'shelv' })).rejects.toMatchObject({
    remedy: 'Did you mean "shelf"?',
  });
});

it('takes the toolchain and the dependencies of the new version', async () => {
  const inner = (name, digit) => ({ name, url: `https://example.org/${name}`, rev: digit.repeat(40) });
  const library = libraryWith({
    v1: {},
    'v2.0': {
      'lean-toolchain': 'leanprover/lean4:v4.34.0\n',
      'lake-manifest.json': manifestWith(inner('kept', 'b'), inner('added', 'c')),
    },
  });
  const old = [inner('kept', 'a'), inner('gone', 'a')].map((each) => ({ ...each, inherited: true }));
  const shelf = { name: 'shelf', url: library.url, rev: library.commits.v1, inputRev: 'v1.0' };
  const root = treeOn(library, 'v1', { 'lean/lake-manifest.json': manifestWith(shelf, ...old) });
  const project = join(root, 'lean');
  await movePins(project, await planBump(root), folderWith(), { lender: project });
  const { packages } = JSON.parse(readFileSync(join(project, 'lake-manifest.json'), 'utf8'));
  expect(packages.map(({ name, rev, inherited }) => [name, rev, inherited])).toEqual([
    ['shelf', library.commits['v2.0'], false],
    ['kept', 'b'.repeat(40), true],
    ['added', 'c'.repeat(40), true],
  ]);
  expect(readFileSync(join(project, 'lean-toolchain'), 'utf8')).toBe('leanprover/lean4:v4.34.0\n');
});

it('refuses a dirty tree, and leaves no trace of a failure or an interrupt', async () => {
  const root = treeOn(libraryWith(VERSIONS), 'v4.9.0');
  const cacheDir = folderWith();
  const bump = (signal?) => bumpDependency(root, { lean: { cacheDir }, m2Version: '1', signal });
  writeFiles(root, { 'notes.txt': 'Mine.' });
  await expect(bump()).rejects.toThrow('not committed: notes.txt');

  commitAll(root);
  const state = () => [filesOf(root), git(root, 'for-each-ref'), git(root, 'worktree', 'list')];
  const before = state();
  await expect(bump()).rejects.toThrow('Lean 4.33.0 is not installed');
  await expect(bump(AbortSignal.abort())).rejects.toThrow('aborted');
  expect(state()).toEqual(before);
  expect(readdirSync(join(cacheDir, 'work'))).toEqual([]);

  git(root, 'branch', 'bump/v4.10.0');
  await expect(bump()).rejects.toThrow('exists already');
});

it('rebinds an adapter, and changes nothing for a name that is not bound', async () => {
  const formal =
    'formal:\n  - system: lean4 # Mine.\n    decl: a\n    match: variant\n    adapter: b\n---\n\n';
  const root = folderWith({
    'nodes/AAA/AAAAAA.md': nodeText('AAAAAA', 'statement').replace('---\n\n', formal),
  });
  const [before, author] = [filesOf(root), { human: 'github:mender' }];
  await expect(rebind(root, { tag: 'AAAAAA', decl: 'c', to: 'd' }, author)).rejects.toThrow(
    'no Lean binding',
  );
  expect(filesOf(root)).toEqual(before);

  const path = await rebind(root, { tag: 'AAAAAA', decl: 'b', to: 'c' }, author);
  expect(Object.keys(filesOf(root))).toEqual([path, 'prov/AAA/AAAAAA.jsonl']);
  expect(filesOf(root)[path]).toBe(before[path].replace('adapter: b', 'adapter: c'));
  await rebind(root, { tag: 'AAAAAA', decl: 'c', to: 'd', cause: 'rebind' }, author);
  expect(filesOf(root)['registers/bindings.reg']).toContain('AAAAAA lean4 c d rebind - github:mender\n');
});
