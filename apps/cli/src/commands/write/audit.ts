import { resolve } from 'node:path';
import type { AuditRule } from '@m2/audit-rules';
import type { Style } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import { countOf } from '@m2/text';
import { defineCommand, type Outcome } from '../../framework/command.js';
import { KERNEL_FLAG, leanOptionsOf, NO_SANDBOX_FLAG } from '../verify/lean-options.js';
import { auditLines, saveReport } from './audit-report.js';
import { changedOf, inFormat, REPORT_FLAGS } from './rule-report.js';

const EXIT_CODES = { pass: 0, fail: 1, undecided: 2 };

export const audit = defineCommand({
  name: 'audit',
  summary: 'Run every rule on the tree, or as the gate on a change',
  details:
    'Exits with 1 if a hard rule has a finding. A rule that lacks its input skips, and says why.\n' +
    'With --changed or --gate, a hard rule that applies and skips gives 2.\n' +
    'An audit of the whole tree also writes its report to reports/audit/.',
  flags: {
    ...REPORT_FLAGS,
    gate: { type: 'boolean', description: 'Exit with 2 if a hard rule cannot run, as --changed does' },
    rule: { type: 'list', value: 'RULE', description: 'Only these rules, such as T01,G03' },
    group: { type: 'list', value: 'LETTER', description: 'Only the rules that start with this letter' },
    plane: { type: 'list', value: 'PLANE', description: 'Only this plane, such as nodes, graph or formal' },
    hard: { type: 'boolean', description: 'Only the rules that can fail the audit' },
    arxiv: { type: 'string', value: 'DIR', description: 'A checkout of the arXiv corpus, for rule D05' },
    wikipedia: {
      type: 'string',
      value: 'DIR',
      description: 'A Wikipedia corpus, for the rules of the group Y',
    },
    explain: { type: 'string', value: 'RULE', description: 'Say what a rule asks and why, and run nothing' },
    'write-baseline': {
      type: 'boolean',
      description: "Accept today's findings, so that only new ones count",
    },
    'no-baseline': { type: 'boolean', description: 'Report the accepted findings too' },
    'no-report': { type: 'boolean', description: 'Write nothing to reports/audit/' },
    project: { type: 'string', value: 'DIR', description: 'The Lake project, if "m2 build" was given one' },
    ...NO_SANDBOX_FLAG,
    ...KERNEL_FLAG,
  },
  examples: [
    ['m2 audit', 'Audit the whole tree'],
    ['m2 audit --changed', 'See whether your branch passes the gate'],
    ['m2 audit --wikipedia ../wiki --group Y --hard', 'Check a Wikipedia corpus'],
    ['m2 audit --explain G05', 'Read about one rule'],
  ],
  async run(input, context) {
    const { AUDIT_RULES, auditTree, writeBaseline } = await import('@m2/audit-rules');
    const { style } = context;
    if (input.explain !== undefined) {
      const { selectRules } = await import('@m2/check');
      return explained(selectRules(AUDIT_RULES, { rules: [input.explain] })[0], style);
    }
    const select = { rules: input.rule, groups: input.group, planes: input.plane, hard: input.hard };
    const changed = changedOf(input, context);
    const parts = [...input.rule, ...input.group, ...input.plane, ...(input.hard ? ['hard'] : [])];
    if (input['write-baseline'] && (changed || parts.length > 0 || input.wikipedia)) {
      throw new M2Error('invalid', 'a baseline is of the whole tree, and of every rule', {
        remedy: 'Run: m2 audit --write-baseline',
      });
    }
    const wikipedia = input.wikipedia ? resolve(input.wikipedia) : undefined;
    // Outside a tree, a corpus is audited by itself, and holds its own report.
    const root = await context.root().catch((error) => {
      if (!wikipedia || context.rootFlag || changed || !(error instanceof M2Error)) throw error;
      if (input.rule.length + input.group.length + input.plane.length === 0) select.planes = ['wikipedia'];
      const isOther = (name: string) => !/^\s*(?:y\d*|wikipedia)\s*$/i.test(name);
      if ([...input.rule, ...input.group, ...input.plane].some(isOther)) throw error;
      return wikipedia;
    });
    const report = await auditTree(root, {
      arxiv: input.arxiv && resolve(input.arxiv),
      ...{ select, changed, wikipedia, gate: input.gate || undefined, configDir: context.configDir },
      baseline: !input['no-baseline'] && !input['write-baseline'],
      cacheDir: context.cacheDir,
      rereads: input['no-cache'],
      lean: {
        ...leanOptionsOf(context),
        project: input.project,
        confine: !input['no-sandbox'],
        kernels: input.kernel,
      },
      signal: context.interruption(),
      onProgress: (done, total) => context.progress('Auditing', done, total),
    });
    if (input['write-baseline']) {
      const [path, findings] = [writeBaseline(root, report.findings), report.findings.length];
      return { json: { path, findings }, text: `${path} now holds ${countOf(findings, 'finding')}.` };
    }
    if (!changed && !input['no-report']) await saveReport(root, parts, report, context);
    const shown = { report, rules: AUDIT_RULES, root, format: input.format };
    return {
      json: report,
      text: await inFormat(auditLines(report, style), shown, context),
      exitCode: EXIT_CODES[report.verdict],
    };
  },
});

function explained(rule: AuditRule | undefined, style: Style): Outcome | undefined {
  if (!rule) return undefined;
  const { id, severity, plane, summary, explanation } = rule;
  const effect = severity === 'hard' ? 'a finding fails the audit' : 'a finding is only reported';
  return {
    json: { id, severity, plane, summary, explanation },
    text: `${style.bold(`${id}: ${summary}`)}\n${style.dim(`${severity}: ${effect}. Plane: ${plane}.`)}\n\n${explanation}`,
  };
}
