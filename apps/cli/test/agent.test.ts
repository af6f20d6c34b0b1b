import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { commitTree, scriptedModels } from '../../../bench/agents/harness.js';
import { explain } from '../../../bench/agents/prose/explain.js';
import { M2, userEnvironment } from '../../../fixtures/cli.js';
import { filesOf, folderWith } from '../../../fixtures/folders.js';
import { git } from '../../../fixtures/git.js';
import { playGitHub } from '../../../fixtures/github.js';

test('a run opens its pull request, merges nothing, and can be audited and replayed', async () => {
  const [root, [{ job, reference }]] = [folderWith(), explain.items];
  commitTree(root, explain.files);
  const [hub, provider] = [await playGitHub(root), await scriptedModels(reference)];
  onTestFinished(provider.close);
  const token = hub.tokenOf('commons');
  const env = userEnvironment({ ...provider.models.env, M2_GITHUB_API: hub.url, GITHUB_TOKEN: token });
  const agent = async (line) =>
    (await promisify(execFile)(process.execPath, [M2, 'agent', ...line.split(' ')], { cwd: root, env }))
      .stdout;
  const before = git(hub.store, 'rev-parse', 'main');

  const run = `run explain --target ${job.target} --on-behalf-of github:commons --model writer --judge referee`;
  await expect(agent(run)).rejects.toThrow('--budget');
  expect(provider.requests).toEqual([]);
  const original = `-sandbox lean@sha256:${'0'.repeat(64)} -store build/kept`;
  expect(await agent(`${run} --budget 2 --pr --repo ${hub.name} ${original}`)).toContain('/pull/1');
  expect(Object.keys(filesOf(`${root}/build/kept`))).toEqual([expect.stringMatching(/^runs\/.+\.json$/)]);
  expect(hub.pulls).toMatchObject([{ branch: expect.stringMatching(/^agent\/explain\//), merged_at: null }]);
  expect(git(hub.store, 'diff', '--name-only', 'main', 'refs/pull/1/head')).toMatch(
    /^nodes.*\nprov.*\nruns/s,
  );
  expect([git(hub.store, 'rev-parse', 'main'), git(root, 'status', '--short')]).toEqual([before, '']);

  const calls = provider.requests.length;
  await agent('audit last');
  await agent('replay last');
  expect(provider.requests).toHaveLength(calls);
});
