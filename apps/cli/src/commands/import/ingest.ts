import { columns, findingLines } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import type { IngestOptions, IngestResult } from '@m2/ingest';
import { countOf } from '@m2/text';
import { defineCommand, type Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { leanOptionsOf, NO_SANDBOX_FLAG } from '../verify/lean-options.js';

export const ingest = defineCommand({
  name: 'ingest',
  summary: 'Import an outside source as records, such as the Stacks Project or the OEIS',
  details:
    'Nothing is read until a person has approved the source in manifests/sources.yaml, which m2 drafts.\n' +
    'A failed import leaves the last one in place. Exits with 1 if an item was passed over.',
  args: { source: { description: 'Its id', count: 'optional' } },
  flags: {
    list: { type: 'boolean', description: 'List the sources, with their licences and states' },
    from: {
      type: 'string',
      value: 'PATH',
      description: 'Read a local file, folder or archive, and not the network',
    },
    url: { type: 'string', value: 'URL', description: 'Another commit, slice or mirror than the usual one' },
    snapshot: {
      type: 'string',
      value: 'HASH',
      description: 'A snapshot of the catalogue again. "recorded" is that of the last import',
    },
    mentions: { type: 'boolean', description: "Also write the inventory's mentions" },
    'approved-by': {
      type: 'string',
      value: 'PERSON',
      description: 'github:LOGIN or orcid:ID, who has read the licence today',
    },
    ...NO_SANDBOX_FLAG,
  },
  examples: [
    ['m2 ingest --list', 'What can be imported'],
    [
      'm2 ingest stacks --from ../stacks-project --approved-by github:LOGIN',
      'Import a clone, for the first time',
    ],
    ['m2 ingest oeis --snapshot recorded', 'Make the same records on another machine'],
  ],
  async run({ source, list, from, url, snapshot, mentions, ...flags }, context) {
    if (list) return listing(context);
    if (!source) throw new M2Error('invalid', 'name a source', { remedy: 'See them with: m2 ingest --list' });
    const { ingestSource } = await import('@m2/ingest');
    const result = await ingestSource(await context.root(), source, {
      ...(await ingestOptionsOf(context, flags['no-sandbox'])),
      ...{ from, url, snapshot, mentions, approvedBy: flags['approved-by'] },
    });
    return {
      json: result,
      text: [...findingLines(result.findings, context.style), ...summary(result)].join('\n'),
      exitCode: result.findings.length > 0 ? 1 : 0,
    };
  },
});

export async function ingestOptionsOf(context: Context, isUnconfined = false): Promise<IngestOptions> {
  return {
    adapters: (await import('@m2/ingest-adapters')).ADAPTERS,
    cacheDir: context.cacheDir,
    lean: { ...leanOptionsOf(context), confine: !isUnconfined },
    signal: context.interruption(),
    onProgress: (stage, done) =>
      stage === 'download'
        ? context.progress('Downloading, in kB:', Math.round(done / 1000))
        : context.progress('Reading records', done),
    onRetry: (cause, waitMs) => context.log(`Trying again in ${Math.ceil(waitMs / 1000)} s, after: ${cause}`),
  };
}

async function listing(context: Context): Promise<Outcome> {
  const [{ listSources }, { ADAPTERS }] = await Promise.all([
    import('@m2/ingest'),
    import('@m2/ingest-adapters'),
  ]);
  const root = await context.root().catch((error: unknown) => {
    if (!(error instanceof M2Error) || context.rootFlag) throw error;
    return undefined;
  });
  const sources = listSources(root, ADAPTERS);
  const rows = sources.map(({ id, name, licence, state, records, ...rest }) => [
    ...[id, licence, rest.class],
    state === 'known' ? '' : [state, records].join(' ').trim(),
    name,
  ]);
  return { json: { sources }, text: columns([['source', 'licence', 'class', 'state', 'name'], ...rows]) };
}

function summary({ manifest, snapshot, isChanged, kinds, mentions, findings }: IngestResult): string[] {
  const { source, records, classes } = manifest;
  const commonest = Object.entries(kinds).sort(([, a], [, b]) => b - a);
  const closed = records - (classes.open ?? 0);
  return [
    `${source}: ${countOf(records, 'record')} in build/records/${source}.jsonl${isChanged ? '' : ', as before'}`,
    `  ${commonest
      .slice(0, 8)
      .map(([kind, count]) => `${count} ${kind}`)
      .join(', ')}${commonest.length > 8 ? ', …' : ''}`,
    `  snapshot ${snapshot.hash.slice(0, 19)} of ${snapshot.date}${snapshot.commit ? `, commit ${snapshot.commit.slice(0, 7)}` : ''}`,
    closed > 0 &&
      `  no text is kept of ${closed === records ? 'any' : closed}, since the licence is not open`,
    mentions &&
      `  ${countOf(mentions.mentions, 'mention')}: ${mentions.added} new, ${mentions.retired} retired`,
    findings.length > 0 && `  ${countOf(findings.length, 'finding')}`,
  ].filter((line) => typeof line === 'string');
}
