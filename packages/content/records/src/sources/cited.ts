import { type Source, sourceId } from '@m2/node';
import {
  findRecord,
  parseRecordName,
  readSourceRecords,
  type SourceRecord,
  sourcesWithRecords,
} from './records.js';

/** The record that an entry of a node's `sources` names: by its mention, by its id, or by its address or DOI. */
export function recordCitedBy(
  root: string,
  citation: Source,
): { source: string; record: SourceRecord } | undefined {
  const [here, work] = [sourcesWithRecords(root), sourceId(citation)];
  if (!work) return undefined;
  const isOfWork = (source: string, { id, url, ids }: SourceRecord) =>
    work.system === 'url'
      ? url === work.id
      : (ids?.[work.system]?.includes(work.id) ?? false) ||
        (parseRecordName(`${work.system}:${work.id}`)?.source === source.replace(/_results$/, '') &&
          [id, id.split('#')[0]].includes(work.id));
  const named = parseRecordName(citation.mention ?? `${work.system}:${work.id}`);
  const record = named && here.includes(named.source) ? findRecord(root, named.source, named.id) : undefined;
  // A real mention must not lend its name to a made-up work.
  if (named && record)
    return isOfWork(named.source, record) || (work.system === 'url' && !record.url)
      ? { source: named.source, record }
      : undefined;
  if (citation.mention) return undefined;
  for (const source of here)
    for (const { value } of readSourceRecords(root, source))
      if (isOfWork(source, value)) return { source, record: value };
  return undefined;
}
