import type { Alignment, AlignOptions } from '@m2/align';
import { countOf } from '@m2/text';
import { defineCommand, type FlagValues, type Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { proposalRows } from './queue.js';

const DRY_FLAGS = {
  'dry-run': { type: 'boolean', description: 'Show the proposals, and write nothing' },
  n: { type: 'boolean', description: 'The same as --dry-run' },
} as const;

export const align = defineCommand({
  name: 'align',
  summary: "Propose edges between the nodes and a source's records",
  details: 'It changes no node. The proposals wait in queues/align/ for a person.',
  args: { source: { description: 'A source that m2 ingest has imported' } },
  flags: {
    threshold: { type: 'string', value: 'SCORE', description: 'The least score of same_as (default: 0.9)' },
    margin: {
      type: 'string',
      value: 'SCORE',
      description: 'How far below the next record must be (default: 0.05)',
    },
    close: {
      type: 'string',
      value: 'SCORE',
      description: 'The least score of close_to and aligned (default: 0.75)',
    },
    ...DRY_FLAGS,
  },
  examples: [
    ['m2 align wikidata', 'Queue the proposals'],
    ['m2 align stacks -n --close 0.6', 'See what a lower bar would give'],
  ],
  async run({ source, threshold, margin, close, ...flags }, context) {
    const { alignSource } = await import('@m2/align');
    const scoreOf = (text: string | undefined) =>
      text === undefined ? undefined : Number(text.trim() || Number.NaN);
    const options = {
      ...optionsOf(flags, context),
      threshold: scoreOf(threshold),
      margin: scoreOf(margin),
      close: scoreOf(close),
    };
    return outcomeOf(await alignSource(await context.root(), source, options), options);
  },
});

export const alignDuplicates = defineCommand({
  name: 'align duplicates',
  summary: 'Propose pairs of nodes that may be one',
  flags: DRY_FLAGS,
  examples: [['m2 align duplicates', 'Queue them in queues/dedup.jsonl']],
  async run(flags, context) {
    const { findDuplicates } = await import('@m2/align');
    const options = optionsOf(flags, context);
    return outcomeOf(await findDuplicates(await context.root(), options), options);
  },
});

function optionsOf(flags: FlagValues<typeof DRY_FLAGS>, context: Context): AlignOptions {
  return {
    dryRun: flags['dry-run'] || flags.n,
    signal: context.interruption(),
    onProgress: (done) => context.progress('Comparing', done),
  };
}

function outcomeOf(alignment: Alignment, { dryRun }: AlignOptions): Outcome {
  const { nodes, proposals } = alignment;
  const next = dryRun
    ? ' Nothing was written.'
    : proposals.length > 0
      ? ' Decide with m2 align accept ID, or reject.'
      : '';
  const summary = `${countOf(proposals.length, 'proposal')} for ${countOf(nodes, 'node')}.${next}`;
  return { json: alignment, text: [proposalRows(proposals), summary].filter(Boolean).join('\n') };
}
