import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditReport } from '@m2/audit-rules';
import { columns, findingLines, type Style, styleFor } from '@m2/command';
import { systemCode } from '@m2/diagnostics';
import { countOf, listOf } from '@m2/text';
import type { Context } from '../../framework/context.js';
import { resultTable, totalOf } from './rule-report.js';

const FOLDERS = ['reports', 'reports/audit'];
const LONGEST_NAME = 200;
const MOST_ROWS = 20;

export function auditLines(report: AuditReport, style: Style, table = briefTable): string[] {
  const { findings, verdict } = report;
  const paint = { pass: style.green, fail: style.red, undecided: style.yellow }[verdict];
  const blocks = [
    findingLines(findings, style),
    table(report, style),
    uncheckedLines(report, style),
    [
      ...(verdict === 'undecided' ? [paint('No verdict: a hard rule applies, and could not run.')] : []),
      paint(totalOf(report)),
    ],
  ];
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}

function wholeTable(report: AuditReport, style: Style): string[] {
  return [resultTable(report, style)];
}

/** A row for each of a hundred rules would push the findings off the screen. */
function briefTable(report: AuditReport, style: Style): string[] {
  const { results } = report;
  if (results.length <= MOST_ROWS) return wholeTable(report, style);
  const count = (wanted: string) => results.filter(({ state }) => state === wanted).length;
  const notable = results.flatMap(({ rule, state, findings, baselined }) => {
    if (findings === 0 && !baselined) return [];
    const paint = state === 'fail' ? style.red : state === 'found' ? style.yellow : String;
    const known = baselined ? ` (${baselined} in the baseline)` : '';
    const soft = state === 'found' ? ', only reported' : '';
    return [[rule, paint(state), `${countOf(findings, 'finding')}${soft}${known}`]];
  });
  return [
    ...(notable.length > 0 ? [columns(notable)] : []),
    `${countOf(count('pass'), 'rule')} passed, and ${count('n/a')} had nothing to look at.`,
  ];
}

/** Many rules skip for one reason, which is then said once, with its remedy. */
function uncheckedLines({ results }: AuditReport, style: Style): string[] {
  return [...new Set(results.flatMap(({ reason }) => reason ?? []))].flatMap((reason) => {
    const alike = results.filter((result) => result.reason === reason);
    const remedy = alike[0]?.remedy;
    return [
      `Not checked by ${listOf(alike.map(({ rule }) => rule))}: ${reason}`,
      ...(remedy ? [style.dim(`    ${remedy}`)] : []),
    ];
  });
}

/** The files are named for the selection. A tree that cannot be written to can still be audited. */
export async function saveReport(
  root: string,
  selection: readonly string[],
  report: AuditReport,
  context: Context,
): Promise<void> {
  const { writeFileAtomic } = await import('@m2/files');
  const words = selection
    .map((word) => word.trim())
    .map((word) => (/^\w\d*$/.test(word) ? word.toUpperCase() : word.toLowerCase()));
  const path = `reports/audit/${words.join('-').slice(0, LONGEST_NAME) || 'all'}`;
  // A tree could bring a link, to have us write elsewhere.
  const obstacle = FOLDERS.find(
    (folder) => lstatSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() === false,
  );
  if (obstacle) return context.log(`The report was not saved: ${obstacle} is not a folder.`);
  try {
    writeFileAtomic(
      join(root, `${path}.txt`),
      `${auditLines(report, styleFor(process.stdout, false), wholeTable).join('\n')}\n`,
    );
    writeFileAtomic(join(root, `${path}.json`), `${JSON.stringify(report, null, 2)}\n`);
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    context.log(`The report was not saved: ${path}.txt cannot be written (${systemCode(error)}).`);
  }
}
