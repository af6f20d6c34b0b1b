import { readdirSync } from 'node:fs';
import { buildTree } from '@m2/build';
import { readReleaseLevels, readReleases } from '@m2/records';
import { expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { cutRelease, verifyRelease } from '../src/index.js';
import { cloneOf, optionsOn, repositoryWith } from './world.js';

describeWith('lean', 'a release with Lean', () => {
  it('takes no verdict from the cache, and compiles to the same bytes elsewhere', async () => {
    const root = repositoryWith({
      ...nodeFile('AAAAAA', 'statement', { formal: [{ system: 'lean4', decl: 't', match: 'exact' }] }),
      'lean/lakefile.toml': 'name = "work"\n[[lean_lib]]\nname = "Work"\n',
      'lean/lean-toolchain': 'leanprover/lean4:v4.33.0\n',
      'lean/Work.lean': 'theorem t (n : Nat) : n + 0 = n := rfl\n',
    });
    const activities = [];
    const { cacheDir, ...places } = leanOptions();
    const lean = { ...places, onProgress: (activity) => activities.push(activity) };
    await buildTree(root, { cacheDir, lean: { ...places, cacheDir }, only: ['status'] });
    await cutRelease(root, optionsOn('2027-10-04', { cacheDir, lean }));
    expect(activities).toEqual(expect.arrayContaining(['Compiling Work', 'Replaying 1 declaration']));
    expect(readReleaseLevels(root, '2027.10').get('AAAAAA').proof_state).toBe('checked');

    const [clone, oleans] = [cloneOf(root), folderWith()];
    const states = async (more) =>
      Object.fromEntries(
        (await verifyRelease(clone, optionsOn('2027-10-05', more))).checks.map(({ name, state }) => [
          name,
          state,
        ]),
      );
    expect(await states({ cacheDir, lean, oleans, record: 'other' })).toMatchObject({
      levels: 'holds',
      oleans: 'holds',
    });
    expect(readdirSync(oleans)).toEqual(['Work.olean']);
    expect(readReleases(clone).releases[0].rebuild_check.oleans_hash_reproduced).toBe(true);
    expect(await states({})).toMatchObject({ graph: 'holds', levels: 'unchecked', oleans: 'unchecked' });
  }, 600_000);
});
