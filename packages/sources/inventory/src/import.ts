import { didYouMean, formatFinding, M2Error } from '@m2/diagnostics';
import { type IngestOptions, ingestSource, listSources, type MentionCounts } from '@m2/ingest';
import { markdownTable, quote } from '@m2/text';
import { type ArxivImport, importArxivItems } from './arxiv/import.js';
import { type Clustering, clusterMentions } from './cluster/cluster.js';
import type { PlannedImport } from './plan-file.js';
import { importWikipediaItems, type WikipediaImport } from './wikipedia/import.js';

export interface CorpusImport {
  readonly sources: readonly (MentionCounts &
    Partial<ArxivImport & WikipediaImport> & {
      readonly source: string;
      readonly snapshot?: string;
      readonly records?: number;
      /** What was passed over, each with its file and line. */
      readonly problems: readonly string[];
    })[];
  /** The imports that changed nothing, and why. */
  readonly failures: readonly {
    readonly source: string;
    readonly message: string;
    readonly remedy: string | undefined;
  }[];
  readonly clustering: Clustering;
}

export interface CorpusImportOptions extends Omit<IngestOptions, 'from' | 'url' | 'snapshot' | 'mentions'> {
  readonly onSource?: ((source: string) => void) | undefined;
}

/**
 * Runs the imports in order, and then clusters. One that fails does not stop the others. `approvedBy` stands for
 * each source of the plan.
 */
export async function importCorpus(
  root: string,
  plan: readonly PlannedImport[],
  options: CorpusImportOptions,
): Promise<CorpusImport> {
  const known = listSources(root, options.adapters).map(({ id }) => id);
  for (const { source, corpus, ...rest } of plan) {
    if (!known.includes(source))
      throw new M2Error('not_found', `there is no source ${quote(source)}`, {
        remedy: didYouMean(source, known) ?? 'See them with: m2 ingest --list',
      });
    if (corpus && (!['arxiv', 'wikipedia'].includes(source) || Object.values(rest).some(Boolean)))
      throw new M2Error(
        'invalid',
        '"corpus" goes with the source arxiv or wikipedia, and with no "from", "url" or "snapshot"',
      );
  }
  const [sources, failures] = [
    [] as CorpusImport['sources'][number][],
    [] as CorpusImport['failures'][number][],
  ];
  for (const entry of plan) {
    options.onSource?.(entry.source);
    try {
      sources.push({ source: entry.source, ...(await importOne(root, entry, options)) });
    } catch (error) {
      if (!(error instanceof M2Error) || options.signal?.aborted || plan.length === 1) throw error;
      failures.push({ source: entry.source, message: error.message, remedy: error.remedy });
    }
  }
  return {
    sources,
    failures,
    clustering: await clusterMentions(root, { today: options.today, signal: options.signal }),
  };
}

/** As Markdown, for the body of a pull request. */
export function formatImportSummary({
  sources,
  failures,
  clustering: { added, merged, openBefore, open },
}: CorpusImport): string {
  const imported = sources.map((each) => [
    ...[each.source, each.snapshot?.slice(0, 19) ?? '', each.records ?? ''],
    ...[each.mentions, each.added, each.retired, each.problems.length],
  ]);
  const tables = [
    markdownTable(['Source', 'Snapshot', 'Records', 'Mentions', 'New', 'Retired', 'Passed over'], imported),
    markdownTable(
      ['Failed', 'Cause'],
      failures.map(({ source, message }) => [source, message]),
    ),
    markdownTable(
      ['New rows', 'Merged rows', 'Open before', 'Open after'],
      [[added, merged, openBefore, open]],
    ),
  ];
  return `${['## Import of the corpus', ...tables.filter(Boolean)].join('\n\n')}\n`;
}

async function importOne(
  root: string,
  { source, corpus, ...channel }: PlannedImport,
  options: CorpusImportOptions,
) {
  if (corpus) return (source === 'arxiv' ? importArxivItems : importWikipediaItems)(root, corpus, options);
  const { manifest, mentions, findings } = await ingestSource(root, source, {
    ...options,
    ...channel,
    mentions: true,
  });
  const { snapshot, records } = manifest;
  return {
    snapshot,
    records,
    mentions: 0,
    added: 0,
    retired: 0,
    ...mentions,
    problems: findings.map(formatFinding),
  };
}
