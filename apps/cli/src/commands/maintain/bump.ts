import type { BumpPlan, BumpReport } from '@m2/bump';
import { columns, findingLines, type Style } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { paragraphs } from '../derive/layout.js';
import { LEAN_FLAGS, workOptionsOf } from './options.js';

const MOST_SHOWN = 30;

export const bump = defineCommand({
  name: 'bump',
  summary: 'Make a branch with a newer Mathlib or other Lake dependency, and report what broke',
  details:
    'Deprecated and renamed declarations are bound again. Your own branch and files stay as they are.\n' +
    'Exits with 0 if the build and the audit pass with the new pins, and 1 if not. Both leave the branch.',
  args: { dependency: { description: 'Default: mathlib, or the only git dependency', count: 'optional' } },
  flags: {
    to: {
      type: 'string',
      value: 'REF',
      description: 'A tag, branch or commit (default: the newest release tag)',
    },
    master: { type: 'boolean', description: 'Try the main branch of the dependency, as an early warning' },
    'dry-run': { type: 'boolean', description: 'Say where the bump would go, and stop' },
    n: { type: 'boolean', description: 'The same as --dry-run' },
    recheck: {
      type: 'boolean',
      description: 'On the branch of a red bump: build again, and commit the new standing',
    },
    ...LEAN_FLAGS,
  },
  examples: [
    ['m2 bump -n', 'See whether there is a newer release'],
    ['m2 bump --cache-get', 'Move to the newest Mathlib, with its prebuilt files'],
    ['m2 bump batteries --to v4.34.0', 'Move another dependency to a given tag'],
  ],
  async run({ dependency, to, master, recheck, ...flags }, context) {
    const { bumpDependency, planBump, recheckBump } = await import('@m2/bump');
    const options = { ...workOptionsOf(flags, context), dependency, to, master };
    const isDry = flags['dry-run'] || flags.n;
    if (recheck && (isDry || master || to !== undefined || dependency !== undefined))
      throw new M2Error('invalid', '--recheck is of the present pins, and so takes no target');
    const root = await context.root();
    if (recheck) {
      const { report, path } = await recheckBump(root, options);
      return {
        json: { report, path },
        text: standing(report, path, context.style),
        exitCode: report.green ? 0 : 1,
      };
    }
    const {
      plan,
      report,
      path = '',
    } = isDry ? { plan: await planBump(root, options) } : await bumpDependency(root, options);
    if (!report) return { json: { plan }, text: planLine(plan) };
    const text = paragraphs(
      planLine(plan),
      breakLines(report),
      standing(report, path, context.style),
      `Go there: git switch ${plan.branch}`,
    );
    return { json: { plan, report, path }, text, exitCode: report.green ? 0 : 1 };
  },
});

function planLine({ dependency, from, to, is_current }: BumpPlan): string {
  const [old, fresh] = [from, to].map(({ ref, commit }) => `${ref} (${commit.slice(0, 10)})`.trim());
  return is_current ? `${dependency} is at ${old}, and needs no bump.` : `${dependency}: ${old} → ${fresh}`;
}

function breakLines({ breaks, lowered }: BumpReport): string {
  const rows = breaks
    .slice(0, MOST_SHOWN)
    .map(({ tag, kind, decl, rebound, replacement, reason }) => [
      kind,
      tag,
      rebound ? `${decl} → ${replacement}` : `${decl}: ${reason}`,
    ]);
  const rebound = breaks.filter((each) => each.rebound).length;
  return paragraphs(
    columns(rows),
    `${countOf(breaks.length, 'break')}, ${rebound} bound again. ${countOf(lowered.length, 'node')} lost a level.`,
  );
}

function standing({ green, findings }: BumpReport, path: string, style: Style): string {
  return paragraphs(
    findingLines(findings.slice(0, MOST_SHOWN), style).join('\n'),
    `${green ? style.green('Green') : style.red('Red')}. The report is ${path}.${green ? '' : ' Once all is mended and committed, run: m2 bump --recheck'}`,
  );
}
