import { M2Error } from '@m2/diagnostics';
import { parsePerson, readRunSummaries } from '@m2/records';
import { quote } from '@m2/text';
import { contains } from './fields.js';
import { isWrite, type LogLine } from './line.js';
import { readLogs } from './log.js';

/** Those of the CRediT taxonomy that a log can show, each with the lines that earn it. The first that fits is given. */
const ROLES: readonly (readonly [role: string, fits: (line: LogLine) => boolean])[] = [
  ['Supervision', ({ agent }) => agent !== undefined],
  ['Validation', (line) => !isWrite(line)],
  ['Formal analysis', ({ field }) => contains('formal', field)],
  ['Software', ({ field }) => ['engine', 'output', 'certificate'].some((key) => contains(key, field))],
  ['Writing – original draft', ({ field, op }) => op === 'add' && (field === '*' || contains('body', field))],
  ['Writing – review & editing', ({ field }) => field === '*' || contains('body', field)],
  ['Data curation', () => true],
];

export interface Credit {
  readonly person: string;
  /** Only those with a change. Changes are in the order of their times. */
  readonly roles: readonly {
    readonly role: string;
    readonly changes: readonly ({ readonly tag: string } & LogLine)[];
  }[];
}

/** What a person did, and had agents do, between two days in UTC. Both days count. */
export function creditOf(
  root: string,
  id: string,
  { from, to }: { readonly from?: string | undefined; readonly to?: string | undefined } = {},
): Credit {
  const person = parsePerson(id);
  for (const day of [from, to]) {
    if (day !== undefined && new Date(day).toJSON()?.slice(0, 10) !== day)
      throw new M2Error('invalid', `${quote(day)} is not a date`, { remedy: 'Write it as YYYY-MM-DD.' });
  }
  const runs = readRunSummaries(root).runs;
  const isTheirs = ({ human, run = '' }: LogLine) =>
    [human, runs.get(run)?.on_behalf_of].some((each) => each?.toLowerCase() === person.toLowerCase());
  const isInTime = ({ at }: LogLine) => (!from || at >= from) && (!to || at.slice(0, 10) <= to);
  const changes = Array.from(readLogs(root))
    .flatMap(([tag, { lines }]) =>
      lines.filter((line) => isTheirs(line) && isInTime(line)).map((line) => ({ tag, ...line })),
    )
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const roles = ROLES.map((entry) => ({
    role: entry[0],
    changes: changes.filter((line) => ROLES.find(([, fits]) => fits(line)) === entry),
  }));
  return { person, roles: roles.filter((role) => role.changes.length > 0) };
}
