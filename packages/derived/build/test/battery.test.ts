import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { buildTree, currentEvidence } from '../src/index.js';

const formal = (decl) => ({ formal: [{ system: 'lean4', decl, match: 'exact' }] });
const TREE = {
  ...nodeFile('NNNNNN', 'concept', formal('Nat')),
  ...nodeFile('AAAAAA', 'statement', {
    ...formal('general'),
    about: ['NNNNNN'],
    generalizes: [{ target: 'BBBBBB', map: 'n = 3' }],
  }),
  ...nodeFile('BBBBBB', 'statement', formal('special')),
  ...nodeFile('CCCCCC', 'statement', {
    ...formal('wrong'),
    uses: ['NNNNNN'],
    implies: [{ target: 'BBBBBB', via: 'AAAAAA' }],
  }),
  ...nodeFile('DDDDDD', 'conjecture', { ...formal('Guess'), uses: ['NNNNNN'] }),
  ...nodeFile('EEEEEE', 'problem', { ...formal('Question'), uses: ['NNNNNN'] }),
  'lean/lakefile.toml': 'name = "tree"\n[[lean_lib]]\nname = "Tree"\n',
  'lean/Tree.lean': `theorem general (n : Nat) : n ≤ n * n := Nat.le_mul_self n
theorem special : 3 ≤ 3 * 3 := by decide
theorem wrong (n : Nat) : n < n * n := sorry
def Guess : Prop := ∀ n : Nat, n * n ≠ 9
def Question : Prop := ∀ n : Nat, n * n ≠ 9`,
};

describeWith('lean', 'the battery in a build', () => {
  it('writes its reports, gives F1 with a model, and then has nothing to do', async () => {
    const [root, lean] = [folderWith(TREE), leanOptions()];
    const options = { cacheDir: lean.cacheDir, lean: { ...lean, kernels: ['lean'] } };
    const read = (name) => JSON.parse(readFileSync(join(root, `build/${name}.json`), 'utf8'));
    const judge = { ask: async () => ({ text: '{"concerns": []}' }) };
    await buildTree(root, options);
    expect(
      read('battery').map(({ decl, checks }) => `${decl}: ${checks.map(({ result }) => result).join(' ')}`),
    ).toEqual([
      'general: pass not-run pass pass pass pass skip pass not-run pass',
      'special: pass not-run fail pass pass pass skip fail not-run pass',
      'wrong: pass not-run pass pass pass fail skip fail not-run pass',
      'Guess: pass not-run pass pass pass fail skip skip not-run pass',
      'Question: pass not-run pass skip skip skip skip skip not-run pass',
      'Nat: pass not-run pass skip skip skip skip skip not-run pass',
    ]);
    expect(read('battery')[3].checks[5].findings).toMatchObject([
      { claim: '¬ type_of% (Eq.mp @_root_.Guess.eq_def _)', witness: [{ name: 'n', value: '3' }] },
    ]);

    const stages = [];
    const onProgress = (stage) => stages.push(stage);
    await buildTree(root, { ...options, judge, onProgress });
    expect(read('status').map(({ fidelity }) => fidelity)).toEqual(['F1', 'F0', 'F0', 'F0', 'F1', 'F1']);
    expect(stages).not.toContain('testing statements');
    stages.length = 0;
    expect([(await buildTree(root, { ...options, onProgress })).ran, stages]).toEqual([[], []]);

    const now = await currentEvidence(root, options);
    expect(now.statuses().get('AAAAAA').fidelity).toBe('F1');
    expect(await now.currentOutput('battery')).toBe(join(root, 'build/battery.json'));
  }, 600_000);
});
