import { M2Error } from '@m2/diagnostics';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { oneLine } from '../derive/layout.js';
import { configuredPerson } from '../prov/shared.js';
import { CHOICE_FLAGS, MACHINE_FLAGS, PAYER_FLAGS, PULL_FLAGS } from './flags.js';

export const autoformCommand = defineCommand({
  name: 'autoform',
  summary: 'Have several models state a node in Lean, and propose what most of them agree on',
  details: 'The runs share one budget. m2 review shows the reviewer where the candidates differ.',
  args: { node: { description: 'A tag or an alias' } },
  flags: {
    rungs: {
      type: 'string',
      value: 'LIST',
      description: 'One candidate for each, such as 0,0,1 (default: every rung)',
    },
    models: { type: 'string', value: 'LIST', description: 'One candidate for each of these models' },
    judge: CHOICE_FLAGS.judge,
    ...PAYER_FLAGS,
    ...MACHINE_FLAGS,
    ...PULL_FLAGS,
  },
  examples: [['m2 autoform NODE --budget 3 --allow-network', 'One candidate from each rung']],
  async run({ node, rungs, models, ...flags }, context) {
    const [{ jobOf }, { autoform }, { pullOpener, setUp }] = await Promise.all([
      import('@m2/agent-core'),
      import('@m2/roles'),
      import('./setup.js'),
    ]);
    if (rungs !== undefined && !/^\d+(?:,\d+)*$/.test(rungs))
      throw new M2Error('invalid', '--rungs takes numbers with commas between them, such as 0,1');
    const writers = [
      ...(rungs?.split(',').map((rung) => ({ rung: Number(rung) })) ?? []),
      ...(models?.split(',').map((model) => ({ model: model.trim() })) ?? []),
    ];
    const [root, person] = [await context.root(), await configuredPerson(context)];
    const job = jobOf({
      ...{ role: 'formalize', target: node, requested_by: person },
      on_behalf_of: flags['on-behalf-of'] ?? (context.env.M2_ON_BEHALF_OF || person),
      budget: { usd: flags.budget ?? 0 },
    });
    const { machine, options } = await setUp(context, flags);
    const openPull = await pullOpener(context, machine, flags);
    const { candidates, spendUsd, proposal } = await autoform(machine, root, job, {
      ...options,
      writers: writers.length > 0 ? writers : undefined,
    });
    const pull =
      proposal &&
      (await openPull?.(proposal.report.winner, proposal.files).catch((error) => {
        context.log(`The work is on the branch ${proposal.branch}. Push that.`);
        throw error;
      }));
    const { groups = [], unbound = [] } = proposal?.report ?? {};
    const lines = [
      ...candidates.map(({ run, model, outcome, reason = '', lean }) => {
        const label = !lean ? outcome : groups[0]?.includes(run) ? 'proposed' : 'dissent';
        return `${label}: ${oneLine(lean?.statement ?? reason)} (${model ?? run})`;
      }),
      `${countOf(candidates.length, 'run')}, $${spendUsd} of $${job.budget.usd}`,
      groups[1] &&
        groups[1].length === groups[0]?.length &&
        'No statement has a majority, so the first is proposed.',
      unbound.length > 0 && `These definitions under it have no Lean binding: ${unbound.join(', ')}`,
      proposal
        ? `The branch ${proposal.branch} passes the gate. Read it: git show ${proposal.branch}`
        : 'No candidate passed.',
      pull && `Pull request: ${pull.url}`,
    ];
    return {
      json: {
        ...proposal?.report,
        candidates,
        spend_usd: spendUsd,
        branch: proposal?.branch ?? null,
        pull: pull ?? null,
      },
      text: lines.filter(Boolean).join('\n'),
      exitCode: proposal ? 0 : 1,
    };
  },
});
