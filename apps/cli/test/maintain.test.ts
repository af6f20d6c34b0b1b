import { expect, it } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith, writeFiles } from '../../../fixtures/folders.js';
import { commitAll } from '../../../fixtures/git.js';
import { nodeFile } from '../../../fixtures/nodes.js';

const IDENTITY = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'm2 tests',
  GIT_AUTHOR_EMAIL: 'tests@example.org',
  GIT_COMMITTER_NAME: 'm2 tests',
  GIT_COMMITTER_EMAIL: 'tests@example.org',
};

it('cuts a release, cites a node in it, and exits with 1 once its files are altered', () => {
  const root = folderWith({
    ...nodeFile('AAAAAA', 'concept'),
    'registers/tags.reg': 'AAAAAA 0000000 concept\n',
  });
  commitAll(root);
  const run = (...args) => m2(root, args, IDENTITY);
  expect(run('release', 'cut', '-name', '2027.10').stdout).toContain('Committed the release 2027.10');
  expect(run('release', 'cut', '--summary', 'The first.').stdout).toContain('Made the tag 2027.10');
  expect(run('status', 'm2://AAAAAA@2027.10', '--json').json()).toMatchObject({
    kind: 'concept',
    release: '2027.10',
  });

  writeFiles(root, { 'manifests/releases/2027.10.levels': 'AAAAAA E5 F3\n' });
  expect(run('release', 'verify')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('is not reproduced'),
  });
  expect(run('bump', '-n')).toMatchObject({ status: 1, stderr: expect.stringContaining('no Lake project') });
}, 60_000);
