import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Report, Rule } from '@m2/check';
import { columns, type Style } from '@m2/command';
import { formatAnnotation } from '@m2/diagnostics';
import { countOf } from '@m2/text';
import type { FlagValues } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';

/** The flags of each command that runs a table of rules. */
export const REPORT_FLAGS = {
  changed: { type: 'boolean', description: 'Report only on what differs from the main branch' },
  base: { type: 'string', value: 'COMMIT', description: 'Like --changed, against this branch or commit' },
  format: {
    type: 'string',
    choices: ['text', 'github', 'sarif'],
    description: 'github adds annotations, and is the default in GitHub Actions',
  },
  'no-cache': { type: 'boolean', description: 'Read every file again' },
} as const;

type Input = FlagValues<typeof REPORT_FLAGS>;

export function changedOf(
  { changed, base }: Input,
  { env }: Context,
): { base: string | undefined } | undefined {
  if (!changed && !base) return undefined;
  return { base: base ?? (env.GITHUB_BASE_REF ? `origin/${env.GITHUB_BASE_REF}` : undefined) };
}

interface Shown {
  readonly report: Report;
  readonly rules: readonly Rule<never>[];
  readonly root: string;
  readonly format: Input['format'];
}

/** What to print, given the lines of the report as text. */
export async function inFormat(lines: readonly string[], shown: Shown, { env }: Context): Promise<string> {
  const { report, rules, root, format = env.GITHUB_ACTIONS === 'true' ? 'github' : 'text' } = shown;
  if (format === 'text') return lines.join('\n');
  // GitHub wants paths from the root of the repository, of which the tree may be a folder.
  const folder = relative(repositoryOf(root) ?? env.GITHUB_WORKSPACE ?? '.', root).replaceAll(sep, '/');
  if (format === 'sarif') {
    const { toSarif } = await import('@m2/check');
    return JSON.stringify(toSarif(report, rules, folder), null, 2);
  }
  const failed = new Set(report.results.filter(({ state }) => state === 'fail').map(({ rule }) => rule));
  const annotations = report.findings.map((finding) => {
    const path = join(folder, finding.path).replaceAll(sep, '/');
    return formatAnnotation(
      { ...finding, path },
      finding.severity ?? (failed.has(finding.rule) ? 'error' : 'warning'),
    );
  });
  return [...annotations, ...lines].join('\n');
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

export function resultTable({ results }: Pick<Report, 'results'>, style: Style): string {
  const paints = { fail: style.red, found: style.yellow, skip: style.yellow, 'n/a': style.dim, pass: String };
  const rows = results.map(({ rule, state, checked, findings, baselined, reason }) => {
    const notes = [
      state === 'skip' ? '' : String(findings),
      baselined && `(${baselined} in the baseline)`,
      reason,
    ];
    return [rule, paints[state](state), String(checked), notes.filter(Boolean).join(' ')];
  });
  return columns([['rule', 'state', 'checked', 'findings'].map(style.bold), ...rows]);
}

export function totalOf({
  files,
  changed_files,
  findings,
  results,
}: Report & { changed_files?: number }): string {
  const scope = changed_files === undefined ? countOf(files, 'file') : countOf(changed_files, 'changed file');
  const failed = results.filter(({ state }) => state === 'fail').length;
  return `${scope}, ${countOf(findings.length, 'finding')}, ${countOf(failed, 'rule')} failed`;
}
