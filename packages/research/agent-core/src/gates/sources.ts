import { isDeepStrictEqual } from 'node:util';
import { type RunSummary, recordCitedBy } from '@m2/records';
import type { Change } from '../role.js';

/** The records of the sources that the run added, or else why one is not to be believed. */
export function sourcesIn(root: string, changes: readonly Change[]): RunSummary['sources'] | string {
  const claims: RunSummary['sources'][number][] = [];
  for (const { before, after } of changes) {
    for (const citation of after?.fields.sources ?? []) {
      if (
        !after ||
        citation.url?.startsWith('m2://') ||
        before?.fields.sources?.some((old) => isDeepStrictEqual(old, citation))
      )
        continue;
      const { source, record } = recordCitedBy(root, citation) ?? {};
      if (!record)
        return `The source ${JSON.stringify(citation)} of ${after.tag} is no imported record, so nobody can tell that it exists: cite only records.`;
      claims.push({
        tag: after.tag,
        record: `${source}:${record.id}`,
        title: record.title,
        authors: record.authors,
        year: record.date?.slice(0, 4),
      });
    }
  }
  return claims;
}
