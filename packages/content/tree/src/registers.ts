import { join } from 'node:path';
import { type Finding, M2Error } from '@m2/diagnostics';
import { readTextFile, writeFileAtomic } from '@m2/files';
import { countOf, normalizeText } from '@m2/text';

/** The columns of each register. `optional` counts the last ones, which older records lack. */
const REGISTERS = {
  tags: { columns: ['tag', 'commit', 'kind'], optional: 0 },
  aliases: { columns: ['alias', 'tag', 'from', 'until'], optional: 0 },
  labels: { columns: ['label', 'tag', 'import'], optional: 0 },
  retired: { columns: ['tag', 'date', 'reason', 'successors'], optional: 0 },
  bindings: { columns: ['tag', 'system', 'old', 'new', 'cause', 'mathlib', 'author'], optional: 1 },
  reviewers: { columns: ['reviewer', 'since', 'areas', 'affiliations'], optional: 1 },
  formal: { columns: ['tag', 'outcome', 'date', 'by', 'author', 'reason'], optional: 0 },
  samples: { columns: ['month', 'seed', 'tag', 'decl', 'level', 'reviews', 'reviewer'], optional: 0 },
  audits: { columns: ['month', 'seed', 'stratum', 'tag', 'verdict', 'person', 'date'], optional: 0 },
  crosswalk: { columns: ['tag', 'edge', 'system', 'id', 'decision', 'person', 'date', 'hash'], optional: 0 },
} as const;

export type RegisterName = keyof typeof REGISTERS;

/** One line of a register. A field that is `-` or absent is the empty string. */
export type RegisterRecord<Name extends RegisterName> = {
  readonly [Column in (typeof REGISTERS)[Name]['columns'][number]]: string;
} & { readonly line: number };

export const MAX_REGISTER_BYTES = 480 << 20;

export function registerPath(name: RegisterName): string {
  return `registers/${name}.reg`;
}

export function registerHeader(name: RegisterName): string {
  return `# ${REGISTERS[name].columns.join(' ')}\n`;
}

/** Reads `registers/NAME.reg`. An absent register has no records, and a bad line is a finding. */
export function readRegister<Name extends RegisterName>(
  root: string,
  name: Name,
): { records: RegisterRecord<Name>[]; findings: Finding[] } {
  const path = registerPath(name);
  const read = readTextFile(root, path, MAX_REGISTER_BYTES);
  if (!read.ok)
    return { records: [], findings: read.cause === 'missing' ? [] : [{ ...read.problem, rule: 'T05' }] };

  const { columns, optional } = REGISTERS[name];
  const [least, most] = [columns.length - optional - 1, columns.length - 1];
  const wellFormed = new RegExp(`^[^ \\t]+(?:[ \\t]+[^ \\t]+){${least},${most}}$`);
  const lines = normalizeText(read.text).split('\n');
  const recordLines: number[] = [];
  const findings: Finding[] = [];
  lines.forEach((untrimmed, index) => {
    const [text, line] = [untrimmed.trim(), index + 1];
    if (text === '' || text.startsWith('#')) return;
    if (wellFormed.test(text)) {
      recordLines.push(line);
      return;
    }
    const message = `the line has ${countOf(fieldsOf(text).length, 'field')}, not ${columns.length}`;
    findings.push({ path, line, col: 1, rule: 'T05', message, remedy: `Write: ${columns.join(' ')}` });
  });

  const recordAt = (line: number) => {
    const fields = fieldsOf(lines[line - 1] ?? '');
    const record: Record<string, string | number> = { line };
    columns.forEach((column, at) => {
      record[column] = fields[at] === '-' ? '' : (fields[at] ?? '');
    });
    return record as RegisterRecord<Name>;
  };
  let records: RegisterRecord<Name>[] | undefined;
  return {
    // Each check reads the register of all tags, and wants only its findings.
    get records() {
      records ??= recordLines.map(recordAt);
      return records;
    },
    findings,
  };
}

/** Adds lines to a register, which is made if there is none. Returns its path. */
export function appendRegister<Name extends RegisterName>(
  root: string,
  name: Name,
  records: readonly Omit<RegisterRecord<Name>, 'line'>[],
): string {
  const path = registerPath(name);
  const read = readTextFile(root, path, MAX_REGISTER_BYTES);
  if (!read.ok && read.cause !== 'missing')
    throw new M2Error('refused', `${path}: ${read.problem.message}`, { remedy: read.problem.remedy });
  const columns: readonly string[] = REGISTERS[name].columns;
  const lines = (records as readonly Record<string, string>[]).map(
    (record) =>
      `${columns.map((column) => record[column]?.replace(/\s/g, encodeURIComponent) || '-').join(' ')}\n`,
  );
  const old = read.ok ? read.text.replace(/(?<=[^\n])$/, '\n') : registerHeader(name);
  if (lines.length > 0) writeFileAtomic(join(root, path), old + lines.join(''));
  return path;
}

function fieldsOf(line: string): string[] {
  return line.trim().split(/[ \t]+/);
}
