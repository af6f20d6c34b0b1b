import { M2Error } from '@m2/diagnostics';
import { sourcesWithRecords } from '@m2/records';
import { openRecordSearch, type Page, type RecordHit, type RecordQuery } from '@m2/search';
import type { Context } from '../../framework/context.js';

const BESIDE_NODES = 3;

export async function findRecords(context: Context, query: RecordQuery): Promise<Page<RecordHit>> {
  const root = await context.root();
  if (sourcesWithRecords(root).length === 0)
    throw new M2Error('unavailable', 'the tree has no records here', {
      remedy: 'Import a source: m2 ingest --list',
    });
  const search = openRecordSearch(root, {
    cacheDir: context.cacheDir,
    onProgress: context.progress,
    signal: context.interruption(),
  });
  try {
    return await search.find(query);
  } finally {
    search.close();
  }
}

/** The few best, for the first page of a search for nodes. */
export async function recordsBesideNodes(
  context: Context,
  query: RecordQuery,
): Promise<readonly RecordHit[]> {
  const root = await context.root().catch(() => undefined);
  if (!root || query.offset || sourcesWithRecords(root).length === 0) return [];
  return (await findRecords(context, { ...query, limit: BESIDE_NODES })).hits;
}
