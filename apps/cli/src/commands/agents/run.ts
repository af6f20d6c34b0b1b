import { resolve } from 'node:path';
import { defineCommand } from '../../framework/command.js';
import { configuredPerson } from '../prov/shared.js';
import { CHOICE_FLAGS, MACHINE_FLAGS, PAYER_FLAGS, PROMPT_FLAG, PULL_FLAGS, RUN_ARGUMENT } from './flags.js';

export const agentRun = defineCommand({
  name: 'agent run',
  summary: 'Run an agent role on one target, and put its work on a branch',
  details:
    'It works on a copy of the last commit, and leaves your files alone. Exits with 0 if the goal holds.\nSee the roles with: m2 agent roles',
  args: { role: { description: 'Such as prove or explain. A job file may give it', count: 'optional' } },
  flags: {
    target: { type: 'string', value: 'TARGET', description: 'A node, or what the role works on' },
    goal: { type: 'string', value: 'TEXT', description: 'What is wanted, such as "three exercises" or "L1"' },
    job: { type: 'string', value: 'FILE', description: 'A job in YAML. Flags take the place of its values' },
    ...PAYER_FLAGS,
    wall: { type: 'string', value: 'TIME', description: 'The most time, such as 30m (default: 2h)' },
    ...CHOICE_FLAGS,
    ...MACHINE_FLAGS,
    ...PULL_FLAGS,
    ...PROMPT_FLAG,
    'native-decide': { type: 'boolean', description: 'For prove: allow native_decide, which gives no level' },
    'type-change': { type: 'boolean', description: 'For bump: allow a declaration of another type' },
    web: { type: 'boolean', description: 'For explore: let the novelty check search outside services' },
    arxiv: {
      type: 'string',
      value: 'DIR',
      description: 'For understand: the checkout with the analysis of papers',
    },
  },
  examples: [
    ['m2 agent run prove --target NODE --on-behalf-of github:LOGIN', 'Prove a node with no model'],
    [
      'm2 agent run explain --target NODE --budget 1 --allow-network --pr',
      'Pay a model, and open a pull request',
    ],
  ],
  async run(flags, context) {
    const [{ createRun, driveRun, jobOf, readJobFile }, { pullOpener, roleOf, runOutcome, setUp }] =
      await Promise.all([import('@m2/agent-core'), import('./setup.js')]);
    const [root, person, file] = [
      await context.root(),
      await configuredPerson(context),
      flags.job === undefined ? {} : readJobFile(flags.job),
    ];
    const given = (fields: object) =>
      Object.fromEntries(
        Object.entries(fields).filter(([, value]) => value !== undefined && value !== false),
      );
    const constraints = {
      native_decide: flags['native-decide'],
      type_change: flags['type-change'],
      web: flags.web,
      arxiv: flags.arxiv && resolve(flags.arxiv),
    };
    const job = jobOf({
      ...{ on_behalf_of: context.env.M2_ON_BEHALF_OF || person, requested_by: person, ...file },
      ...given({
        role: flags.role,
        target: flags.target,
        goal: flags.goal,
        on_behalf_of: flags['on-behalf-of'],
      }),
      budget: { ...Object(file.budget), ...given({ usd: flags.budget, wall: flags.wall }) },
      constraints: { ...Object(file.constraints), ...given(constraints) },
    });
    const [role, { machine, options }] = [roleOf(job.role, flags.prompt), await setUp(context, flags)];
    const openPull = await pullOpener(context, machine, flags);
    const id = await createRun(machine, root, role, job, options);
    options.signal?.addEventListener('abort', () => context.log(`Go on with: m2 agent resume ${id}`));
    return runOutcome(await driveRun(machine, root, role, id, options), context, openPull);
  },
});

export const agentResume = defineCommand({
  name: 'agent resume',
  summary: 'Go on with a run that was interrupted. No reply is paid for twice',
  args: RUN_ARGUMENT,
  flags: { ...MACHINE_FLAGS, ...PULL_FLAGS, ...PROMPT_FLAG },
  examples: [['m2 agent resume last', 'The newest run']],
  async run({ run, ...flags }, context) {
    const [{ driveRun }, { pullOpener, roleOf, runOutcome, setUp, statusOfRun }] = await Promise.all([
      import('@m2/agent-core'),
      import('./setup.js'),
    ]);
    const { machine, options } = await setUp(context, flags);
    const [{ id, job }, openPull] = [
      await statusOfRun(machine, run),
      await pullOpener(context, machine, flags),
    ];
    return runOutcome(
      await driveRun(machine, await context.root(), roleOf(job.role, flags.prompt), id, options),
      context,
      openPull,
    );
  },
});

export const agentPropose = defineCommand({
  name: 'agent propose',
  summary: "Put a successful run's work on its branch again, or open its pull request",
  args: RUN_ARGUMENT,
  flags: PULL_FLAGS,
  examples: [['m2 agent propose last --pr', 'After you have read the branch']],
  async run({ run, ...flags }, context) {
    const [{ publishRun }, { pullOpener, setUp, statusOfRun }] = await Promise.all([
      import('@m2/agent-core'),
      import('./setup.js'),
    ]);
    const { machine, options } = await setUp(context);
    const [{ id }, openPull] = [await statusOfRun(machine, run), await pullOpener(context, machine, flags)];
    const made = await (openPull?.(id) ??
      publishRun(machine, await context.root(), id, { signal: options.signal }));
    return {
      json: made,
      text: 'url' in made ? `Pull request: ${made.url}` : `The branch ${made.branch} passes the gate.`,
    };
  },
});
