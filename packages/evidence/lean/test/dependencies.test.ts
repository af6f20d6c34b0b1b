import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { commitAll } from '../../../../fixtures/git.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { catalogueLibrary } from '../src/index.js';
import { dependenciesOf } from '../src/project/dependencies.js';

test('dependencies that are lent by a checkout are refused if git tracks one of their files there', async () => {
  const rev = 'a'.repeat(40);
  const lender = folderWith({
    '.lake/packages/dep/.git/HEAD': rev,
    '.lake/packages/dep/.lake/build/lib/lean/Dep.olean': '',
  });
  const project = folderWith({
    'lake-manifest.json': JSON.stringify({ packages: [{ type: 'git', name: 'dep', rev }] }),
  });
  mkdirSync(join(project, '.lake'));
  symlinkSync(join(lender, '.lake/packages'), join(project, '.lake/packages'));
  expect(await dependenciesOf(project)).toMatchObject([{ pinned: { commit: rev } }]);
  commitAll(lender);
  await expect(dependenciesOf(project)).rejects.toThrow(/git tracks .*Dep\.olean/);
});

describeWith('lean', 'a catalogue', () => {
  test("does not open a build folder that a commit has linked to the user's files", async () => {
    const project = folderWith();
    mkdirSync(join(project, '.lake/build/lib'), { recursive: true });
    symlinkSync(folderWith({ 'P.olean': '' }), join(project, '.lake/build/lib/lean'));
    commitAll(project);
    await expect(catalogueLibrary(['P'], { ...leanOptions(), project }, () => {})).rejects.toThrow(
      /git tracks/,
    );
  });
});
