import { columns, type FlagValues } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import type { QueueOptions } from '@m2/inventory';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { oneLine } from '../derive/layout.js';
import { LAYER_FLAG, lines, MSC_FLAG, withStatuses } from './shared.js';

const QUEUES = 'enumerate, cluster, decide, state, complete, confirm, sanity, source, bind, prove or align';
const JOBS_SHOWN = 50;

const FILTERS = {
  msc: MSC_FLAG,
  layer: LAYER_FLAG,
  asked: {
    type: 'list',
    value: 'CLASS',
    description: 'For align: the MSC classes that are asked for, such as 11,05',
  },
} as const;

export const corpusQueue = defineCommand({
  name: 'corpus queue',
  summary: 'List the work that waits in one queue, the most useful first',
  args: { name: { description: QUEUES } },
  flags: {
    ...FILTERS,
    n: { type: 'integer', description: `How many to list (default: ${JOBS_SHOWN}, and all with 0)` },
  },
  examples: [
    ['m2 corpus queue decide --msc 20', 'The open rows of group theory'],
    ['m2 corpus queue align --asked 11,05', 'The nodes to compare with research results'],
  ],
  async run({ name, n = JOBS_SHOWN, ...filters }, context) {
    const { listQueue } = await import('@m2/inventory');
    const all = await withQueueOptions(name, filters, context, async (options) =>
      listQueue(await context.root(), name, options),
    );
    const jobs = all.slice(0, n || undefined);
    return {
      json: { queue: name, waiting: all.length, jobs },
      text: lines(
        columns(
          jobs.map(({ target, name: title, note }) => [
            target,
            oneLine([title, note].filter(Boolean).join(': ')),
          ]),
        ),
        `${countOf(all.length, 'job')} in ${name}${jobs.length < all.length ? '. For all, add: -n 0' : ''}`,
      ),
    };
  },
});

export const corpusPlan = defineCommand({
  name: 'corpus plan',
  summary: 'Estimate the cost and the review hours of a queue, with no call to a model',
  args: { name: { description: `understand, or a queue: ${QUEUES}` } },
  flags: {
    ...FILTERS,
    n: { type: 'integer', description: 'Only the first so many jobs' },
    tier: {
      type: 'string',
      choices: ['T1', 'T2', 'T3', 'T4'],
      description: "For understand: T1 to T4, over arXiv's items",
    },
  },
  examples: [
    ['m2 corpus plan state -n 500', 'Five hundred stubs, written out'],
    ['m2 corpus plan understand --tier T1 --msc 11', 'One pass over each paper of a class'],
  ],
  async run({ name, n: limit, tier, ...filters }, context) {
    if ((name === 'understand') !== (tier !== undefined))
      throw new M2Error('invalid', 'understand needs --tier, and no queue takes one');
    const { planQueue, planUnderstanding } = await import('@m2/inventory');
    const root = await context.root();
    const plan = tier
      ? planUnderstanding(root, tier, { msc: filters.msc, limit })
      : await withQueueOptions(name, filters, context, (options) =>
          planQueue(root, name, { ...options, limit }),
        );
    const review = plan.reviewHours > 0 ? `, and ${plan.reviewHours.toFixed(1)} hours of review` : '';
    return {
      json: plan,
      text: `${plan.jobs} of ${countOf(plan.waiting, 'job')}: ${dollars(...plan.usd)} at the planned prices${review}`,
    };
  },
});

export const corpusReport = defineCommand({
  name: 'corpus report',
  summary: 'Show what each stage of the corpus has cost, in runs and in hours of review',
  flags: {
    from: { type: 'string', value: 'DATE', description: 'The first day' },
    to: { type: 'string', value: 'DATE', description: 'The last day' },
  },
  examples: [['m2 corpus report --from 2027-01-01 --to 2027-01-31', 'One month']],
  async run(window, context) {
    const report = (await import('@m2/inventory')).reportStages(await context.root(), window);
    for (const problem of report.problems) context.log(problem);
    const stages = report.stages.map((each) => [
      ...[each.stage, each.jobs, each.runs, each.accepted].map(String),
      ...[each.usd, each.usdPerJob, each.usdPerAccepted].map((usd) => (usd === null ? '-' : dollars(usd))),
      each.planned ? dollars(...each.planned) : '-',
      each.isMeasured ? '' : 'too few jobs to rely on',
    ]);
    const acts = report.acts.map(({ act, count, timed, hours }) => [
      act,
      `${count}`,
      hours.toFixed(1),
      timed < count ? `${count - timed} estimated` : '',
    ]);
    return {
      json: report,
      text: [
        stages.length > 0
          ? columns([
              ['stage', 'jobs', 'runs', 'accepted', 'spend', 'per job', 'per accepted', 'planned', ''],
              ...stages,
            ])
          : 'No runs.',
        columns([['act', 'count', 'hours', ''], ...acts]),
      ].join('\n\n'),
    };
  },
});

function withQueueOptions<Result>(
  name: string,
  filters: FlagValues<typeof FILTERS>,
  context: Context,
  use: (options: QueueOptions) => Promise<Result>,
): Promise<Result> {
  const options = { ...filters, cacheDir: context.cacheDir };
  if (name !== 'prove') return use(options);
  return withStatuses(context, (statusOf) =>
    use({ ...options, proofStateOf: (tag) => statusOf(tag)?.proof_state }),
  );
}

function dollars(...amounts: number[]): string {
  return [...new Set(amounts)].map((usd) => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`).join(' to ');
}
