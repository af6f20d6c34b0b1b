import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LAKE, nodeFile, registered, TAGS } from '../../../bench/agents/formal/tree.js';
import { commitTree } from '../../../bench/agents/harness.js';
import { folderWith } from '../../../fixtures/folders.js';
import { leanEnvironment } from '../../../fixtures/lean.js';
import { describeWith } from '../../../fixtures/needs.js';
import { LONG, user } from './goal-users.js';

describeWith('lean', 'with Lean, and no key or settings', () => {
  test('m2 orchestrate proves from the frontier, and the merged proof is checked', LONG, async () => {
    const [root, [tag], me] = [folderWith(), TAGS, user(leanEnvironment())];
    const node = nodeFile(tag, { name: 'Doubling', text: 'We have $n < 2n + 1$.', decls: ['doubling'] });
    const lean = { ...LAKE, 'lean/Suite.lean': 'theorem doubling (n : Nat) : n < 2 * n + 1 := sorry\n' };
    commitTree(root, registered({ ...node, ...lean }));
    const m2 = async (...args) => (await me.m2(...args, '--root', root, '--json')).json();

    const { runs } = await m2('orchestrate', '--once');
    expect(runs).toMatchObject([{ target: tag, outcome: 'success', spend_usd: 0 }]);
    expect(await m2('orchestrate', '--once', '--retry', '0')).toMatchObject({
      runs: [],
      frontier: { open: 1, on_branches: 1 },
    });
    execFileSync('git', ['merge', '--ff-only', runs[0].branch], { cwd: root });
    await m2('build');
    const [replay] = JSON.parse(readFileSync(join(root, 'build/replay.json'), 'utf8'));
    expect([replay.passed, Object.keys(replay.checkers)]).toEqual([true, ['lean', 'm2']]);
    expect((await m2('orchestrate', '--once')).frontier).toEqual({ open: 0, on_branches: 0 });
  });
});
