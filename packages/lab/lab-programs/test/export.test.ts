import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { builtInProgram, exportProofs, programFromLeanFile } from '../src/index.js';
import { attemptOf } from '../src/lean/attempt.js';
import { transplant } from '../src/lean/transplant.js';

describe('a proof that goes back to its file', () => {
  const challenge = 'def one := 1\n\n/-- Why. -/\ntheorem t : one = 1 := by\n  sorry\n';
  const home = 'import Own\n\n/-- Why. -/\n@[m2 "AAAAAA"] theorem t : one = 1 := by\n  sorry\n\n-- End.\n';
  const put = async (candidate) => {
    const { spec } = await programFromLeanFile({ name: 'one', source: challenge });
    return transplant(home, challenge, attemptOf(spec, candidate));
  };
  const LEAD = '/-- Why. -/\n@[m2 "AAAAAA"] theorem t : one = 1 :=';

  it('keeps the comment and the attributes there, and drops the line for the lab', async () => {
    expect(await put('-- proves t\nunfold one\nrfl\n')).toBe(home.replace('sorry', 'unfold one\n  rfl'));
  });

  it('brings its imports, lemmas and options', async () => {
    const candidate =
      'import Std\ntheorem aid : one = 1 := rfl\n\nopen Nat in\n/-- Mine. -/\ntheorem t : one = 1 := aid';
    expect(await put(`-- proves t\n${candidate}`)).toBe(
      `import Std\nimport Own\n\ntheorem aid : one = 1 := rfl\n\nopen Nat in\n${LEAD} aid\n\n-- End.\n`,
    );
  });

  it('leaves behind what a whole file repeats', async () => {
    const whole = challenge.replace('/--', 'theorem aid : one = 1 := rfl\n/--').replace('by\n  sorry', 'aid');
    expect(await put(whole)).toBe(`import Own\n\ntheorem aid : one = 1 := rfl\n\n${LEAD} aid\n\n-- End.\n`);
  });
});

it('exports only a program that was made from a tree', async () => {
  await expect(exportProofs(builtInProgram('capset-2').spec, [], {})).rejects.toThrow('was not made from');
});

describeWith('lean', 'an export', () => {
  const source = `def Goal : Prop := 2 + 2 = 4
theorem first : 1 + 1 = 2 := sorry
theorem second : 2 = 1 + 1 := sorry
theorem moved : 3 = 3 := sorry
theorem wrong : 1 = 2 := sorry
theorem done : 4 = 4 := sorry
theorem shaky : 5 = 5 := sorry
`;
  const TAGS = {
    first: 'AAAAAA',
    second: 'BBBBBB',
    moved: 'CCCCCC',
    wrong: 'DDDDDD',
    done: 'EEEEEE',
    shaky: 'FFFFFF',
    Goal: 'GGGGGG',
  };

  it('makes one branch of the proofs that hold in the tree, and names the others', {
    timeout: 900_000,
  }, async () => {
    const bound = Object.entries(TAGS);
    const root = folderWith({
      ...Object.assign(
        {},
        ...bound.map(([decl, tag]) =>
          nodeFile(tag, 'statement', { formal: [{ system: 'lean4', decl, match: 'exact' }] }),
        ),
      ),
      'registers/tags.reg': `# tag commit kind\n${bound.map(([, tag]) => `${tag} 0000000 statement\n`).join('')}`,
      'lean/lakefile.toml': 'name = "sums"\n\n[[lean_lib]]\nname = "Sums"\n',
      'lean/Sums.lean': source.replace('3 = 3', '3 < 4 ∧ 4 < 3').replace('4 = 4 := sorry', '4 = 4 := rfl'),
    });
    commitAll(root);
    const { spec } = await programFromLeanFile({ name: 'sums', source });
    spec.challenges.claim = 'def Goal : Prop := 2 + 2 = 4\ntheorem m2_claim : Goal := by\n  sorry\n';
    spec.targets.push({ name: 'Goal', statement: '', challenge: 'claim', declaration: 'm2_claim' });
    for (const target of spec.targets) target.tag = TAGS[target.name];
    const results = [
      'proves first\nrfl',
      'proves moved\nrfl',
      'proves second\nexact first.symm',
      'disproves wrong\ndecide',
      'proves done\nrfl',
      'proves Goal\nrfl',
      'proves shaky\nrfl',
    ].map((text, at) => ({ task: `t${at}`, candidate: `-- ${text}`, author: { name: 'attic', key: 'KEY' } }));
    results[6].doubt = 'its Lean is revoked';

    const options = { root, lean: leanOptions(), configDir: folderWith(), agent: 'lemma-lab/export@1' };
    const { proposal, proofs, skipped } = await exportProofs(spec, results, options);
    expect(proofs.map(({ theorem }) => theorem)).toEqual(['first', 'second', 'Goal']);
    expect(Object.fromEntries(skipped.map(({ theorem, reason }) => [theorem, reason]))).toEqual({
      moved: expect.stringContaining('does not hold in lean/Sums.lean'),
      wrong: expect.stringContaining('disproved'),
      done: expect.stringContaining('nothing is left to prove'),
      shaky: 'its Lean is revoked',
    });
    expect(proposal.audit.verdict).toBe('pass');
    expect(
      proposal.files.filter((path) => path.startsWith('prov/')).map((path) => path.slice(9, 15)),
    ).toEqual(['AAAAAA', 'BBBBBB', 'GGGGGG']);
    const proved = git(root, 'show', `${proposal.branch}:lean/Sums.lean`);
    expect(proved).toContain('2 = 1 + 1 := by\n  exact first.symm\ntheorem moved : 3 < 4 ∧ 4 < 3 := sorry');
    expect(proved).toMatch(/theorem Goal_holds : Goal := by\n {2}rfl$/);
    const message = git(root, 'log', '-1', '--format=%B', proposal.branch);
    expect([message.includes('second: task t2, by "attic" (KEY)'), message.includes('moved')]).toEqual([
      true,
      false,
    ]);
    expect(git(root, 'status', '--short', '--branch')).toBe('## main');
  });
});
