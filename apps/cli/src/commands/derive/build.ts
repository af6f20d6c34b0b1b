import type { BuildReport } from '@m2/build';
import { columns, findingLines, type Style, styleFor } from '@m2/command';
import { countOf, listOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { JUDGE_FLAGS } from '../goals/flags.js';
import { LEAN_BUILD_FLAGS, leanOptionsOf } from '../verify/lean-options.js';
import { WORKERS_FLAG, withWorkers } from '../verify/workers.js';

export const build = defineCommand({
  name: 'build',
  summary: "Check the tree's Lean, and derive its status, graph and store, in build/",
  details:
    'A step runs only if its inputs or its files have changed, and a proof is replayed only if it or something\n' +
    'under it has. What cannot be read or compiled is listed and left out, and the rest is built.',
  flags: {
    only: {
      type: 'list',
      value: 'STEP',
      description:
        'Only this step: lean, extract, replay, proofs, battery, status, writing, formal, graph, store, search or texts',
    },
    force: { type: 'boolean', description: 'Run the steps and the replays even if they are up to date' },
    project: { type: 'string', value: 'DIR', description: "The Lake project (default: the tree's lean/)" },
    'no-lean': { type: 'boolean', description: 'Leave the Lean bindings unchecked' },
    ...LEAN_BUILD_FLAGS,
    jobs: {
      type: 'integer',
      value: 'N',
      description: 'Lean modules at a time (default: from cores and free memory)',
    },
    ...WORKERS_FLAG,
    ...JUDGE_FLAGS,
  },
  examples: [
    ['m2 build', 'Bring build/ up to date'],
    ['m2 build --no-battery', 'Get the states of proofs sooner'],
    ['m2 build --only graph', 'Write only the Parquet files'],
  ],
  async run({ only, force, project, kernel: kernels, timeout, jobs, ...flags }, context) {
    const [{ buildTree }, { withJudge }] = await Promise.all([
      import('@m2/build'),
      import('../goals/with-judge.js'),
    ]);
    const confine = !flags['no-sandbox'];
    const lean = {
      ...leanOptionsOf(context),
      project,
      confine,
      kernels,
      battery: !flags['no-battery'],
      moduleSeconds: timeout || undefined,
      jobs,
    };
    const root = await context.root();
    const report = await withJudge(flags, context, (judge) =>
      withWorkers(flags, context, (elsewhere) =>
        buildTree(root, {
          judge,
          only,
          force,
          lean: flags['no-lean'] ? undefined : { ...lean, elsewhere },
          cacheDir: context.cacheDir,
          configDir: context.configDir,
          signal: context.interruption(),
          onProgress: context.progress,
        }),
      ),
    );
    for (const line of findingLines(report.findings, styleFor(process.stderr))) context.log(line);
    return { json: report, text: describe(report, !flags['no-lean'] && only.length === 0, context.style) };
  },
});

function describe(report: BuildReport, wantsLean: boolean, style: Style): string {
  const { nodes, edges, steps, ran, skipped, unchecked, findings, lean_obstacle: obstacle } = report;
  const rows = steps
    .filter(({ name }) => ran.includes(name) || skipped.includes(name))
    .map(({ name, files }) => {
      const outputs = new Set(Object.keys(files).map((path) => `build/${path.replace(/\/.*/, '/')}`));
      return [
        name,
        ran.includes(name) ? style.green('built') : style.dim('up to date'),
        [...outputs].join(', '),
      ];
    });
  const errors = findings.filter(({ rule }) => rule === 'lean').length;
  const notChecked = [
    unchecked.lean_bindings > 0 ? countOf(unchecked.lean_bindings, 'Lean binding') : [],
    unchecked.computations > 0 ? countOf(unchecked.computations, 'computation') : [],
  ].flat();
  return [
    columns(rows),
    '',
    `${countOf(nodes, 'node')} and ${countOf(edges, 'edge')}.`,
    leanLines(report),
    errors > 0 ? style.yellow(`Lean reported ${countOf(errors, 'error')}: see above.`) : [],
    findings.length > errors
      ? style.yellow(
          `Some input was left out: see the ${countOf(findings.length - errors, 'finding')} above.`,
        )
      : [],
    notChecked.length > 0 ? `Not checked, and so raising no level: ${listOf(notChecked)}.` : [],
    wantsLean && unchecked.lean_bindings > 0 && !report.toolchain && !obstacle
      ? 'The tree has no Lake project. To check its bindings in one, add: --project DIR'
      : [],
    obstacle
      ? [`Lean did not run: ${obstacle.message}`, ...(obstacle.remedy ? [`    ${obstacle.remedy}`] : [])]
      : [],
  ]
    .flat()
    .join('\n');
}

function leanLines({ toolchain, proof_states, replayed }: BuildReport): string[] {
  if (!toolchain) return [];
  const counts = Object.entries(proof_states)
    .filter(([, count]) => count > 0)
    .map(([state, count]) => `${count} ${state.replaceAll('_', ' ')}`);
  const nodes = counts.length > 0 ? ` Nodes with a binding: ${counts.reverse().join(', ')}.` : '';
  return [
    `Lean ${toolchain.lean}: replayed ${countOf(replayed.length, 'declaration')}.${nodes}`,
    ...(proof_states.missing ? ['To see the names that Lean lacks, run: m2 audit --rule F01'] : []),
  ];
}
