import { folderWith } from '../../../../fixtures/folders.js';
import { readSourceRecords } from '../../../content/records/src/index.js';
import { ingestSource } from '../../ingest/src/index.js';
import { ADAPTERS } from '../src/index.js';

/** Imports into a new tree, from `from` or from a loopback `url`. With neither it would ask the real service. */
export async function imported(source, { root = folderWith(), ...options }) {
  if (!options.from && !options.url?.startsWith('http://127.0.0.1:'))
    throw new Error('a test must say where from');
  const result = await ingestSource(root, source, {
    adapters: ADAPTERS,
    cacheDir: folderWith(),
    approvedBy: 'github:tester',
    pace: { pauseMs: 0, backoffMs: 1 },
    ...options,
  });
  return { ...result, root, records: Array.from(readSourceRecords(root, source), ({ value }) => value) };
}
