import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll } from '../../../../fixtures/git.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { savedLike, withProofs, withTheorem } from '../src/propose/lean-text.js';
import { prepareProofBranch } from '../src/propose/proof-branch.js';

test('what a run hid or renamed stays out of the file', () => {
  const fileWith = (path, example, proof) =>
    `-- ${path}\n${example} : 0 = 0 := sorry\ntheorem t : 1 = 1 := ${proof}\n/-- ${path} -/\ndef d := 1\n`;
  const run = (proof) => fileWith('<redacted-path>', 'theorem m2_example_1', proof);
  const solution = withProofs(
    fileWith('/home/me', 'example', 'sorry'),
    { stated: run('sorry'), proved: run('by\n  rfl') },
    ['t'],
  );
  expect(solution).toBe(fileWith('/home/me', 'example', 'by\n  rfl'));
  expect(savedLike('\uFEFFa\r\n', 'b\nc\n')).toBe('\uFEFFb\r\nc\r\n');
});

test.each([
  ['namespace N\ndef P : Prop := True\nend N\n', 'N.P_holds : N.P'],
  ['namespace N\ndef P : Prop := True\n', '_root_.N.P_holds : _root_.N.P'],
])('a proposition gains a theorem at the end of %j', (file, head) => {
  expect(
    withTheorem(file, 'import A\n\ntheorem m2_claim : N.P := by\n  trivial\n', 'N.P', 'N.P_holds'),
  ).toEqual({
    challenge: `${file}\ntheorem ${head} := sorry\n`,
    solution: `${file}\ntheorem ${head} := by\n  trivial\n`,
    theorems: ['N.P_holds'],
  });
});

test('a proof that would have no place is refused before the run', async () => {
  const bound = (tag, decl) =>
    nodeFile(tag, 'statement', { formal: [{ system: 'lean4', decl, match: 'exact' }] });
  const source = 'theorem t : 1 = 1 := sorry\naxiom a : 1 = 1\n';
  const root = folderWith({
    ...{ ...bound('AAAAAA', 't'), ...bound('BBBBBB', 'a'), ...nodeFile('CCCCCC', 'statement') },
    ...{ 'lean/lakefile.toml': '', 'lean/A.lean': source },
  });
  const prepare = (node) => prepareProofBranch({ lean: {} }, { root, node, agent: 'solver@1' });
  await expect(prepare('AAAAAA')).rejects.toThrow('git has no commit');
  commitAll(root);
  await expect(prepare('BBBBBB')).rejects.toThrow('bound to an axiom');
  await expect(prepare('CCCCCC')).rejects.toThrow('no Lean binding');
  expect(await (await prepare('AAAAAA'))({ grade: 'verified_counterexample' })).toBeUndefined();
  writeFiles(root, { 'lean/A.lean': `${source}-- Mine.\n` });
  await expect(prepare('AAAAAA')).rejects.toThrow('lean/A.lean is not as the last commit has it');
});
