import { type Finding, M2Error, sortFindings } from '@m2/diagnostics';
import { isPerson, parsePerson } from '@m2/records';
import { listOf, quote } from '@m2/text';
import { appendRegister, type RegisterRecord, readRegister, registerPath } from '@m2/tree';

const AUDIT_VERDICTS = ['correct', 'false', 'unfaithful', 'wrong-source', 'style'] as const;

/** A node that was drawn for a stratum, with the last verdict on it. */
export interface AuditDraw {
  readonly month: string;
  readonly seed: string;
  readonly stratum: string;
  readonly tag: string;
  /** Empty until a person has read it. */
  readonly verdict: string;
  readonly line: number;
}

type Line = RegisterRecord<'audits'>;

export function readAudits(root: string): { draws: AuditDraw[]; findings: Finding[] } {
  const { records, findings } = readRegister(root, 'audits');
  const draws = new Map<string, AuditDraw>();
  for (const record of records) {
    const { person: _person, date: _date, ...draw } = record;
    const key = `${draw.stratum} ${draw.tag}`;
    const message = faultOf(record, draws.has(key));
    if (!message) draws.set(key, draw);
    else {
      const remedy = 'Remove the line. The commands of m2 sample write this register.';
      findings.push({
        path: registerPath('audits'),
        line: record.line,
        col: 1,
        rule: 'X06',
        message,
        remedy,
      });
    }
  }
  return { draws: [...draws.values()], findings: sortFindings(findings) };
}

/** Gives the verdict to each draw of the node that waits for one, or else corrects its latest. */
export function recordAuditVerdict(root: string, tag: string, verdict: string, by: string): string {
  const unknown = faultOfVerdict(verdict);
  if (unknown) throw new M2Error('invalid', unknown);
  const draws = readAudits(root).draws.filter((draw) => draw.tag === tag);
  if (draws.length === 0)
    throw new M2Error('not_found', `${tag} is in no sample`, { remedy: 'See what waits: m2 sample list' });
  const waiting = draws.filter((draw) => draw.verdict === '');
  const [person, date] = [parsePerson(by), new Date().toISOString().slice(0, 10)];
  const judged = waiting.length > 0 ? waiting : draws.filter(({ month }) => month === draws.at(-1)?.month);
  return appendRegister(
    root,
    'audits',
    judged.map((draw) => ({ ...draw, verdict, person, date })),
  );
}

function faultOf({ tag, verdict, person }: Line, isDrawn: boolean): string | undefined {
  if (verdict === '') return isDrawn ? `${tag} was drawn for this stratum before` : undefined;
  // Nodes that someone chose would tell nothing of the rest.
  if (!isDrawn) return `${tag} has a verdict, but was not drawn for this stratum`;
  return faultOfVerdict(verdict) ?? (isPerson(person) ? undefined : 'no person gave this verdict');
}

function faultOfVerdict(verdict: string): string | undefined {
  return AUDIT_VERDICTS.some((known) => known === verdict)
    ? undefined
    : `the verdict ${quote(verdict)} is not ${listOf(AUDIT_VERDICTS, 'or')}`;
}
