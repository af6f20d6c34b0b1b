import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { M2, m2, userEnvironment } from '../../../fixtures/cli.js';
import { filesOf, folderWith, writeFiles } from '../../../fixtures/folders.js';
import { commitAll, git } from '../../../fixtures/git.js';
import { nodeFile } from '../../../fixtures/nodes.js';

test('the example passes, says what was not checked, and has no verdict as a gate without Lean', () => {
  const root = folderWith();
  m2(root, ['init', '--example']);
  commitAll(root);
  const { status, stdout } = m2(root, ['audit']);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Not checked by .*F01.*\n {4}Run: m2 build$/m),
  ]);
  expect(stdout).toMatch(/^\d+ rules passed, and \d+ had nothing to look at\.$/m);
  expect(filesOf(root)['reports/audit/all.txt']).toMatch(/^T01 +pass +85 +0$/m);
  expect(m2(root, ['audit', '-gate', '-plane', 'formal']).status).toBe(2);
});

test('a finding fails the audit, shows in SARIF, and can be put in a baseline', () => {
  const top = folderWith();
  const root = join(top, 'my tree');
  writeFiles(root, nodeFile('AAAAAA', 'statement'));
  commitAll(top);
  const { status, json } = m2(root, ['audit', '--rule', 'G05,F06', '--format', 'sarif']);
  const [{ tool, results }] = json().runs;
  expect([status, tool.driver.rules.map(({ id }) => id)]).toEqual([1, ['G05', 'F06']]);
  const physicalLocation = {
    artifactLocation: { uri: 'my%20tree/nodes/AAA/AAAAAA.md' },
    region: { startLine: 3, startColumn: 7 },
  };
  expect(results).toMatchObject([
    { ruleId: 'G05', ruleIndex: 0, level: 'error', locations: [{ physicalLocation }] },
  ]);
  expect(JSON.parse(filesOf(root)['reports/audit/G05-F06.json']).verdict).toBe('fail');

  expect(m2(root, ['audit', '--write-baseline']).stdout).toBe('audit-baseline.jsonl now holds 2 findings.\n');
  expect(m2(root, ['audit'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/G05 +pass +0 findings \(1 in the baseline\)/),
  });
  expect(m2(folderWith(), ['audit', '--explain', 'g05']).stdout).toMatch(/^G05: Each statement has a source/);
});

test('notation seed, then build', () => {
  const root = folderWith({ ...nodeFile('AAAAAA', 'concept'), 'macros/m2.sty': '\\newcommand{\\N}{N}\n' });
  const statuses = [['seed'], ['build', '-check'], ['build'], ['build', '-check']].map(
    (words) => m2(root, ['notation', ...words]).status,
  );
  expect(statuses).toEqual([0, 1, 0, 0]);
});

test("a new node goes through the steps of init's workflows: the gate, a merge and the mint", () => {
  const [remote, root] = [folderWith(), folderWith()];
  const bin = folderWith({ m2: `#!/bin/sh\nexec "${process.execPath}" "${M2}" "$@"\n` });
  chmodSync(join(bin, 'm2'), 0o755);
  const step = (job: string, name: string) => {
    const { steps } = parse(readFileSync(join(root, `.github/workflows/m2-${job}.yml`), 'utf8')).jobs[job];
    const env = userEnvironment({
      ...{
        PATH: `${bin}:${process.env.PATH}`,
        GITHUB_OUTPUT: join(bin, 'output'),
        GIT_CONFIG_GLOBAL: '/dev/null',
      },
      ...{ GITHUB_ACTIONS: 'true', GITHUB_BASE_REF: 'main', GITHUB_REF: 'refs/heads/main' },
    });
    return spawnSync('bash', ['-ec', steps.find((each) => each.name === name).run], {
      cwd: root,
      env,
      encoding: 'utf8',
    });
  };
  m2(root, ['init']);
  commitAll(root);
  git(remote, 'init', '--bare');
  git(root, 'remote', 'add', 'origin', remote);
  git(root, 'push', 'origin', 'main');

  writeFiles(root, nodeFile('~0000000a', 'topic'));
  expect(step('audit', 'Audit the change')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::error file=.*title=P01/),
  });
  m2(root, ['prov', 'record', '--by', 'github:octocat']);
  expect(step('audit', 'Audit the change').status).toBe(0);
  commitAll(root);
  git(root, 'push', 'origin', 'main');
  expect(step('mint', 'Mint and push').status).toBe(0);
  expect(git(remote, 'show', 'main:registers/tags.reg')).toMatch(/^\w{10} \w{40} topic$/m);
  expect(m2(root, ['audit', '--gate', '--no-report']).status).toBe(0);

  writeFiles(root, { 'lean/lakefile.toml': '' });
  expect([step('audit', 'Audit the change').status, filesOf(bin).output]).toEqual([0, 'project=lean\n']);
}, 120_000);
