import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildTree, currentEvidence } from '@m2/build';
import { mainSectionHash, parseNode } from '@m2/node';
import { readBumpRecords, readReviews } from '@m2/records';
import { expect, it } from 'vitest';
import { filesOf, folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { bumpDependency, diagnoseBinding, provideDependencies, rebind, recheckBump } from '../src/index.js';
import { libraryWith, treeOn } from './library.js';

const OLD = `namespace Shelf
def twice (n : Nat) := n + n
theorem old_name (n : Nat) : twice n = n + n := rfl
theorem moved (n : Nat) : n ≤ twice n := Nat.le_add_right n n
theorem reshaped (n : Nat) (_ : 0 < n) : twice n - n = n := Nat.add_sub_cancel ..
theorem dropped : twice 2 = 4 := rfl
theorem helper : twice 0 = 0 := rfl
`;
const NEW = `namespace Shelf
def twice (n : Nat) := n + n
theorem new_name (n : Nat) : twice n = n + n := rfl
@[deprecated new_name (since := "2027-01-05")] theorem old_name (n : Nat) : twice n = n + n := rfl
theorem le_twice (k : Nat) : k ≤ twice k := Nat.le_add_right k k
theorem decoy (k : Nat) (j : Nat) (_ : j ≤ k) : j ≤ twice k := by unfold twice; omega
theorem reshaped (n : Nat) : twice n - n = n := Nat.add_sub_cancel ..
theorem twice_two : 4 = twice 2 := rfl
theorem twice_one : twice 1 = 2 := rfl
`;
const WORK = `import Shelf
theorem own : Shelf.twice 0 = 0 := Shelf.helper
theorem copy : Shelf.twice 1 = 2 := rfl
`;
const BOUND = {
  AAAAAA: 'Shelf.old_name',
  BBBBBB: 'Shelf.moved',
  CCCCCC: 'Shelf.reshaped',
  DDDDDD: 'Shelf.dropped',
  EEEEEE: 'own',
  FFFFFF: 'copy',
};
const REVIEWED = ['BBBBBB', 'CCCCCC'];
const PERSON = { human: 'github:mender' };

const nodeOf = (tag, decl, isReviewed = false) =>
  nodeFile(tag, 'statement', {
    formal: [
      { system: 'lean4', decl, match: 'exact', ...(isReviewed && { fidelity_reviews: [`r-${tag}-01`] }) },
    ],
  });

/** Reviews two of the bindings, as they are under the old pins. */
async function review(root, lean) {
  const project = join(root, 'lean');
  await provideDependencies({ ...lean, project, lender: project, scratch: folderWith() });
  await buildTree(root, { cacheDir: lean.cacheDir, lean, only: ['status'] });
  const { declarations } = await currentEvidence(root, { cacheDir: lean.cacheDir, lean });
  for (const tag of REVIEWED) {
    const files = nodeOf(tag, BOUND[tag], true);
    const [[path, text]] = Object.entries(files);
    const { type_hash, closure_hash } = declarations.get(BOUND[tag]).extraction;
    const record = {
      ...{
        id: `r-${tag}-01`,
        reviewer: 'github:reader',
        date: '2026-01-05',
        decl: BOUND[tag],
        verdict: 'faithful',
      },
      ...{ statement_hash: mainSectionHash(parseNode(text, { path })), type_hash, closure_hash },
    };
    writeFiles(root, {
      ...files,
      [`reviews/${tag.slice(0, 3)}/${tag}.yaml`]: JSON.stringify({ reviews: [record] }),
    });
  }
  return commitAll(root);
}

describeWith('lean', 'a bump', () => {
  it('sorts the five kinds of break, rebinds two, and is green once the others are mended', async () => {
    const library = libraryWith({ 'v1.0.0': { 'Shelf.lean': OLD }, 'v1.1.0': { 'Shelf.lean': NEW } });
    const root = treeOn(library, 'v1.0.0', {
      ...Object.assign({}, ...Object.entries(BOUND).map(([tag, decl]) => nodeOf(tag, decl))),
      'lean/Work.lean': WORK,
      'registers/tags.reg': Object.keys(BOUND)
        .map((tag) => `${tag} 0000000 statement\n`)
        .join(''),
      'registers/reviewers.reg': 'github:reader 2026-01-01 11 -\n',
      'registers/bindings.reg': 'BBBBBB lean4 - Shelf.moved bind - github:writer\n',
    });
    const lean = leanOptions();
    const head = await review(root, lean);
    const nodes = filesOf(join(root, 'nodes'));

    const { report, path } = await bumpDependency(root, { lean, m2Version: '1.2.3' });
    expect(
      report.breaks.map(({ tag, kind, rebound, replacement }) => [tag, kind, rebound && replacement]),
    ).toEqual([
      ['AAAAAA', 'deprecated', 'Shelf.new_name'],
      ['BBBBBB', 'renamed', 'Shelf.le_twice'],
      ['CCCCCC', 'refactored', false],
      ['DDDDDD', 'lost', false],
      ['EEEEEE', 'broken', false],
    ]);
    expect(report.lowered).toEqual([
      { tag: 'CCCCCC', name: 'Node CCCCCC', fidelity: ['F2', 'F0'], evidence: ['E5', 'E1'] },
    ]);
    expect(report.duplicates).toEqual([{ decl: 'copy', library: ['Shelf.twice_one'] }]);
    expect(report.findings.map(({ rule, path }) => `${rule} ${path}`)).toEqual([
      'lean lean/Work.lean',
      'F01 nodes/DDD/DDDDDD.md',
    ]);
    expect([git(root, 'rev-parse', 'HEAD'), git(root, 'status', '--porcelain')]).toEqual([head, '']);
    expect(filesOf(join(root, 'nodes'))).toEqual(nodes);
    expect(git(root, 'worktree', 'list').split('\n')).toHaveLength(1);

    git(root, 'switch', 'bump/v1.1.0');
    const read = (file) => readFileSync(join(root, file), 'utf8');
    const commit = library.commits['v1.1.0'];
    expect(read('lean/lakefile.toml')).toContain('rev = "v1.1.0" # Pinned.');
    expect(read('nodes/BBB/BBBBBB.md')).toContain('Shelf.le_twice');
    expect(read('prov/BBB/BBBBBB.jsonl')).toContain('"agent":"m2-bump@1.2.3"');
    expect(read('registers/bindings.reg').split('\n').slice(1, -1)).toEqual([
      `AAAAAA lean4 Shelf.old_name Shelf.new_name rename ${commit} -`,
      `BBBBBB lean4 Shelf.moved Shelf.le_twice rename ${commit} github:writer`,
      `CCCCCC lean4 Shelf.reshaped Shelf.reshaped refactor ${commit} -`,
    ]);
    expect(readReviews(root).authors.get('BBBBBB Shelf.le_twice')).toEqual(['github:writer']);
    expect(readBumpRecords(root).bumps).toMatchObject([
      { path, dependency: 'shelf', to: commit, green: false },
    ]);
    expect(read(path)).toContain('| lost | 1 | 0 |');

    const project = join(root, 'lean');
    await provideDependencies({ ...lean, project, lender: project, scratch: folderWith() });
    const lost = await diagnoseBinding(root, { tag: 'DDDDDD', decl: 'Shelf.dropped' }, lean);
    expect(lost).toMatchObject({ kind: 'lost', before: { statement: 'Shelf.twice 2 = 4' } });
    expect(lost.candidates).toContainEqual(
      expect.objectContaining({ decl: 'Shelf.twice_two', is_same: false }),
    );
    await buildTree(root, { cacheDir: lean.cacheDir, lean, only: ['status'] });
    const reviews = JSON.parse(read('build/status.json')).flatMap(({ bindings }) => bindings[0].reviews);
    expect(reviews.map(({ id, state }) => `${id} ${state}`)).toEqual([
      'r-BBBBBB-01 counts',
      'r-CCCCCC-01 stale',
    ]);

    await rebind(
      root,
      { tag: 'DDDDDD', decl: 'Shelf.dropped', to: 'Shelf.twice_two', cause: 'rebind' },
      PERSON,
    );
    writeFiles(root, { 'lean/Work.lean': WORK.replace('Shelf.helper', 'rfl') });
    commitAll(root);

    expect((await recheckBump(root, { lean })).report).toMatchObject({ green: true, findings: [] });
    expect(readBumpRecords(root).bumps).toMatchObject([{ path, green: true }]);
    expect(git(root, 'status', '--porcelain')).toBe('');
  }, 600_000);
});
