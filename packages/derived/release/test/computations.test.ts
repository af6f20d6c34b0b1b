import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readReleaseLevels } from '@m2/records';
import { expect, it } from 'vitest';
import { filesOf } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { recorded, TAG, userOf } from '../../../evidence/compute/test/world.js';
import { cutRelease, verifyRelease } from '../src/index.js';
import { optionsOn, repositoryWith } from './world.js';

describeWith('bubblewrap', 'a release with a computation', (bwrap) => {
  it('has it at E4 only if its certificate is checked again', async () => {
    const here = await recorded(bwrap);
    const other = userOf(here.root, bwrap);
    await Promise.all([here.verify(), other.run()]);
    here.trust('other', other);
    await here.import(await other.exportAs({ arch: process.arch === 'arm64' ? 'amd64' : 'arm64' }));
    const root = repositoryWith({ ...filesOf(here.root), '.gitignore': '/build/\n' });
    const levelInRelease = async () => {
      await cutRelease(root, optionsOn('2027-10-04', { ...here.options, restart: true }));
      return readReleaseLevels(root, '2027.10').get(TAG).evidence;
    };
    expect(await levelInRelease()).toBe('E4');
    const { checks } = await verifyRelease(root, optionsOn('2027-10-05'));
    expect(checks).toContainEqual(expect.objectContaining({ name: 'levels', state: 'unchecked' }));

    rmSync(join(here.options.cacheDir, 'compute/certificates'), { recursive: true });
    expect((await here.evidence()).certified).toBe(true);
    expect(await levelInRelease()).toBe('E1');
  }, 60_000);
});
