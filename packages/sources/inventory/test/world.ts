import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { mentionsWith } from '../../../../fixtures/inventory.js';
import { clusterMentions, decideRow, resolveRow } from '../src/index.js';

export const PERSON = 'github:curator';

/** A tree whose mentions are clustered. `next` puts others in their place, and clusters again. */
export async function inventoryOf(mentions, files = {}) {
  const root = folderWith({ 'nodes/.keep': '', ...files });
  const next = (given, more = {}) => {
    rmSync(join(root, 'records/mentions'), { recursive: true, force: true });
    writeFiles(root, { ...mentionsWith(given), ...more });
    return clusterMentions(root, { today: '2027-01-10' });
  };
  const row = (reference) => resolveRow(root, reference);
  const decide = (reference, decision, more = {}) =>
    decideRow(root, reference, { decision, by: PERSON, today: '2027-01-10', ...more });
  /** How many rows these mentions are in. */
  const rowsOf = (...names) => new Set(names.map((name) => row(name).id)).size;
  return { root, counts: await next(mentions), next, row, rowsOf, decide };
}
