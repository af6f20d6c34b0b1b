import { markdownTable } from '@m2/text';
import { stringify } from 'yaml';
import { BREAK_KINDS } from '../breaks/types.js';
import type { BumpReport } from './report.js';

const MOST_FINDINGS = 200;
const MOST_CANDIDATES = 3;

export function reportMarkdown(report: BumpReport): string {
  const { dependency, from, to, green, breaks, findings, lean } = report;
  const head = {
    version: 1,
    date: report.started.slice(0, 10),
    dependency,
    from: from.commit,
    to: to.commit,
    green,
  };
  const section = (title: string, columns: string[], rows: (string | number)[][]) =>
    `## ${title}\n\n${markdownTable(columns, rows) || 'None.'}`;
  const ofKind = (kind: string) => breaks.filter((each) => each.kind === kind);
  const step = ([before, after]: readonly [string, string]) =>
    before === after ? before : `${before} → ${after || 'none'}`;
  const parts = [
    `---\n${stringify(head)}---`,
    `# Bump of ${dependency} to ${to.ref}`,
    ...(report.is_trial ? ['**This is an early warning from the main branch. Do not merge it.**'] : []),
    green
      ? `**Green.** Time to green: ${durationOf(report.seconds_to_green ?? 0)}.`
      : '**Red.** Mend what stands in the way, commit it, and run `m2 bump --recheck`.',
    markdownTable(
      ['Pin', 'Before', 'After'],
      [
        [dependency, ...[from, to].map(({ ref, commit }) => `${ref} (${commit.slice(0, 10)})`.trim())],
        ['Lean', lean.from, lean.to],
      ],
    ),
    section(
      'Breaks by kind',
      ['Kind', 'Bindings', 'Rebound'],
      BREAK_KINDS.map((kind) => [
        kind,
        ofKind(kind).length,
        ofKind(kind).filter(({ rebound }) => rebound).length,
      ]),
    ),
    section(
      'Breaks',
      ['Node', 'Kind', 'Declaration', 'Why', 'Now bound to', 'Candidates'],
      BREAK_KINDS.flatMap(ofKind).map(
        ({ tag, kind, decl, reason, rebound, replacement = '', candidates }) => [
          ...[tag, kind, decl, reason, rebound ? replacement : ''],
          rebound
            ? ''
            : candidates
                .slice(0, MOST_CANDIDATES)
                .map((each) => each.decl)
                .join(', '),
        ],
      ),
    ),
    section('Statements that changed', ['Declaration', 'Before', 'After'], changedStatements(report)),
    section(
      'Levels that went down',
      ['Node', 'Fidelity', 'Evidence'],
      report.lowered.map(({ tag, name, fidelity, evidence }) => [
        `${name} (${tag})`,
        step(fidelity),
        step(evidence),
      ]),
    ),
    section(
      'Theorems that the library has too',
      ['In the tree', 'In the library'],
      report.duplicates.map(({ decl, library }) => [decl, library.join(', ')]),
    ),
    section(
      'What stands in the way',
      ['Place', 'Rule', 'Finding'],
      findings
        .slice(0, MOST_FINDINGS)
        .map(({ path, line, rule, message }) => [`${path}:${line}`, rule, message]),
    ),
    ...(findings.length > MOST_FINDINGS ? [`The JSON beside this report has all ${findings.length}.`] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}

function changedStatements({ breaks }: BumpReport): string[][] {
  const rows = breaks.flatMap(({ decl, before, statement, replacement, candidates }) => {
    const successor = candidates.find((each) => each.decl === replacement);
    const after = successor?.is_same ? undefined : (successor?.statement ?? statement);
    return before && after && after !== before.statement
      ? [[decl, [decl, before.statement, after]] as const]
      : [];
  });
  return Array.from(new Map(rows).values(), (row) => [...row]);
}

function durationOf(seconds: number): string {
  if (seconds < 120) return `${seconds} s`;
  if (seconds < 2 * 3600) return `${Math.round(seconds / 60)} min`;
  return seconds < 48 * 3600 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}
