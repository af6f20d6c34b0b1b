import { cutRelease } from '@m2/release';
import { expect, it } from 'vitest';
import { writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { useServer } from './served.js';

const saying = (text) => nodeFile('SSSSSS', 'statement', {}, `## Statement\n\n${text}\n`);
const api = useServer(saying('The present text.'));

it('reads a node at a release and at a commit, and resolves the release', async () => {
  const { root, cacheDir } = api;
  writeFiles(root, { ...saying('The old text.'), '.gitignore': 'build\n' });
  const commit = commitAll(root);
  for (const setting of ['user.name=m2 tests', 'user.email=tests@example.org', 'commit.gpgsign=false'])
    git(root, 'config', ...setting.split('='));
  await cutRelease(root, { cacheDir, m2Version: '1', name: '2027.03' });
  writeFiles(root, saying('The present text.'));

  expect(await api.call('get', { ref: 'm2://SSSSSS@2027.03' })).toMatchObject({
    result: {
      body: expect.stringContaining('old'),
      status: { evidence: 'E1' },
      version: { commit, release: '2027.03' },
    },
  });
  expect(await api.result('resolve', { ref: `m2://SSSSSS@${commit.slice(0, 7)}` })).toMatchObject({
    matches: [{ tag: 'SSSSSS' }],
    version: { commit },
  });
  expect(await api.result('resolve', { ref: 'm2://release/2027.03' })).toMatchObject({ release: { commit } });
  await expect(api.call('get', { ref: 'm2://SSSSSS@2027.04' })).rejects.toMatchObject({ code: 'not_found' });
  await expect(api.call('closure', { ref: 'm2://SSSSSS@2027.03' })).rejects.toMatchObject({
    code: 'invalid',
  });
}, 60_000);
