import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runRole } from '@m2/agent-core';
import { buildTree } from '@m2/build';
import { playProvider } from '@m2/gateway';
import { openDesk, packetMaker } from '@m2/review';
import { afterAll, expect, test } from 'vitest';
import { FORMALIZE, stating } from '../../../../bench/agents/formal/formalize.js';
import { PROVE } from '../../../../bench/agents/formal/prove.js';
import { TAGS } from '../../../../bench/agents/formal/tree.js';
import { commitTree, jobFor } from '../../../../bench/agents/harness.js';
import { machineAt } from '../../../../fixtures/agents.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { autoform, roleNamed } from '../src/index.js';

const folder = mkdtempSync(join(tmpdir(), 'm2 tést-'));
const machine = machineAt(join(folder, 'home'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function merged(root, branch) {
  execFileSync('git', ['merge', '--ff-only', branch], { cwd: root, stdio: 'pipe' });
  await buildTree(root, { ...machine, cacheDir: machine.lean.cacheDir });
  const desk = await openDesk(root, join(root, 'build'));
  return (tag) => packetMaker(desk)(desk.tree.nodes.get(tag));
}

describeWith('lean', 'runs that need Lean', () => {
  test('with no model, a proposition is proved for two kernels, and a false theorem is refuted', async () => {
    const root = join(folder, 'prove');
    commitTree(root, PROVE.files);
    const prove = (target) =>
      runRole(machine, root, roleNamed('prove'), jobFor('prove', { target, budget: {} }), {
        models: { env: {}, network: 'offline' },
      });
    expect((await prove(TAGS[2])).summary).toMatchObject({
      outcome: 'failure',
      reason: expect.stringContaining('wrong is false as it is stated, at n = 0'),
    });
    await expect(prove(TAGS[3])).rejects.toThrow('nothing is left to prove');
    const { branch } = await prove(TAGS[1]);
    const { bindings } = (await merged(root, branch))(TAGS[1]);
    expect(bindings.map(({ decl, proof_state, kernels }) => [decl, proof_state, kernels.length])).toEqual([
      ['Commutes', 'stated', 2],
      ['Commutes_holds', 'checked', 2],
    ]);
  });

  test('autoform proposes what most models state, and the packet shows the others', async () => {
    const scripts = {
      lone: stating('def Claim : Prop := ∀ n : Nat, n + 1 - 1 = n'),
      first: stating('def Claim : Prop := ∀ n : Nat, 0 < n → n - 1 + 1 = n'),
      refuted: stating('def Claim : Prop := ∀ n : Nat, n - 1 + 1 = n'),
      second: stating('def Other : Prop := ∀ k : Nat, 0 < k → k - 1 + 1 = k', 'Other'),
    };
    const [root, ids] = [join(folder, 'autoform'), Object.keys(scripts)];
    const register = ids.map(
      (id) => `  - {id: ${id}, family: one, provider: local, tier: 1, input: 1, output: 1}\n`,
    );
    commitTree(root, { ...FORMALIZE.files, 'manifests/models.yaml': `models:\n${register.join('')}` });
    const provider = await playProvider(({ body }) => {
      const { model, messages } = JSON.parse(body);
      const turn = messages.length > 2 ? [['report_stuck', { reason: 'refuted' }]] : scripts[model].turns[0];
      return { text: JSON.stringify({ tool_calls: turn.map(([name, input]) => ({ name, input })) }) };
    });
    const { candidates, proposal, spendUsd } = await autoform(
      machine,
      root,
      jobFor('formalize', { target: TAGS[0] }),
      {
        models: { env: { M2_LOCAL_BASE_URL: provider.baseUrl }, network: 'offline' },
        writers: ids.map((model) => ({ model })),
      },
    ).finally(provider.close);

    const [lone, first, , second] = candidates.map(({ run }) => run);
    expect(proposal?.report.groups).toEqual([[first, second], [lone]]);
    expect(spendUsd > 0 && spendUsd <= 2).toBe(true);
    expect(provider.requests.map(({ body }) => body).join()).toMatch(/negation not provable.*n = 0/);
    expect((await merged(root, proposal?.branch))(TAGS[0]).bindings[0].autoform).toEqual({
      agreeing: ['first', 'second'],
      dissent: [{ model: 'lone', statement: '∀ (n : Nat), n + 1 - 1 = n' }],
      failures: ['refuted: the model reports: refuted'],
    });
  });
});
