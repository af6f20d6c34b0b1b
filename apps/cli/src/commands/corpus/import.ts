import { join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import type { CorpusImport } from '@m2/inventory';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { ingestOptionsOf } from '../import/ingest.js';
import { NO_SANDBOX_FLAG } from '../verify/lean-options.js';
import { clusteringText, lines, MSC_FLAG } from './shared.js';

const MOST_PROBLEMS_SHOWN = 20;

export const corpusImport = defineCommand({
  name: 'corpus import',
  summary: "Import the sources of a plan, and group their mentions into the inventory's rows",
  details:
    'One import that fails does not stop the others. Exits with 1 if one failed, or an item was passed over.',
  flags: {
    plan: { type: 'string', value: 'FILE', description: 'The imports to run (default: corpus/plan.yaml)' },
    source: { type: 'string', value: 'ID', description: 'One source, in place of a plan' },
    from: { type: 'string', value: 'PATH', description: 'With --source: a local file, folder or archive' },
    url: { type: 'string', value: 'URL', description: 'With --source: another commit, slice or mirror' },
    snapshot: { type: 'string', value: 'HASH', description: 'With --source: a snapshot of the catalogue' },
    corpus: {
      type: 'string',
      value: 'DIR',
      description: 'With --source arxiv or wikipedia: the corpus whose items are imported',
    },
    summary: { type: 'string', value: 'FILE', description: 'Also write the summary there, as Markdown' },
    'approved-by': {
      type: 'string',
      value: 'PERSON',
      description: 'Who has read the licence of each source today',
    },
    ...NO_SANDBOX_FLAG,
  },
  examples: [
    ['m2 corpus import --plan corpus/plan.yaml --summary summary.md', 'Run a plan'],
    ['m2 corpus import --source arxiv --corpus ../arxiv', 'Import the items of arXiv papers'],
    [
      'm2 corpus import --source wikipedia --corpus ../wiki',
      'Import the articles and items that m2 wp found',
    ],
  ],
  async run({ plan, source, from, url, snapshot, corpus, summary, ...flags }, context) {
    if (source ? plan : (from ?? url ?? snapshot ?? corpus))
      throw new M2Error(
        'invalid',
        source ? '--source does not go with --plan' : '--from, --url, --snapshot and --corpus need --source',
      );
    const { formatImportSummary, importCorpus, readImportPlan } = await import('@m2/inventory');
    const root = await context.root();
    const imports = source
      ? [{ source, from, url, snapshot, corpus }]
      : readImportPlan(root, plan ?? join(root, 'corpus/plan.yaml'));
    const result = await importCorpus(root, imports, {
      ...(await ingestOptionsOf(context, flags['no-sandbox'])),
      approvedBy: flags['approved-by'],
    });
    if (summary) (await import('@m2/files')).writeFileAtomic(resolve(summary), formatImportSummary(result));
    const { sources, failures, clustering } = result;
    return {
      json: result,
      text: lines(
        ...sources.map(sourceText),
        ...failures.map(({ source: id, message, remedy }) =>
          lines(`${id} failed: ${message}`, remedy && `  ${remedy}`),
        ),
        clusteringText(clustering),
      ),
      exitCode: failures.length > 0 || sources.some(({ problems }) => problems.length > 0) ? 1 : 0,
    };
  },
});

export const corpusCluster = defineCommand({
  name: 'corpus cluster',
  summary: 'Group the mentions into rows again, and apply the rules that give outcomes',
  details: "Rows keep their ids, and a person's decision stays.",
  flags: {
    source: {
      type: 'string',
      choices: ['arxiv'],
      description: 'With arxiv: also match the names of its items, and write its report',
    },
    msc: { ...MSC_FLAG, description: 'With --source arxiv: match names only in this class' },
  },
  examples: [
    ['m2 corpus cluster', 'After an import, or an edit of the nodes'],
    ['m2 corpus cluster --source arxiv --msc 11', 'Also propose rows for the named results of one class'],
  ],
  async run({ source, msc }, context) {
    if (msc && !source) throw new M2Error('invalid', '--msc needs --source arxiv');
    const { clusterMentions, matchArxivNames } = await import('@m2/inventory');
    const root = await context.root();
    const clustering = await clusterMentions(root, {
      signal: context.interruption(),
      onProgress: (stage, done, total) =>
        context.progress(stage === 'rows' ? 'Writing rows' : 'Reading mentions', done, total),
    });
    const names = source && matchArxivNames(root, { msc });
    return {
      json: { ...clustering, names },
      text: lines(
        clusteringText(clustering),
        names && `${countOf(names.candidates.length, 'name candidate')}. See ${names.paths.join(' and ')}`,
      ),
    };
  },
});

function sourceText({
  source,
  snapshot,
  records,
  mentions,
  added,
  retired,
  problems,
  ...items
}: CorpusImport['sources'][number]): string {
  const origin =
    records === undefined
      ? countOf(items.papers ?? items.articles ?? 0, source === 'arxiv' ? 'paper' : 'article')
      : `${countOf(records, 'record')} of ${snapshot?.slice(0, 19)}`;
  return lines(
    `${source}: ${countOf(mentions, 'mention')} from ${origin}, ${added} new, ${retired} retired`,
    items.papers !== undefined &&
      `  ${items.attached} attached, ${countOf(items.restated ?? 0, 'restated print')}, ${countOf(items.untagged ?? 0, 'object')} with no tag`,
    ...problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => `  ${problem}`),
    problems.length > MOST_PROBLEMS_SHOWN &&
      `  and ${problems.length - MOST_PROBLEMS_SHOWN} more: see --json`,
  );
}
