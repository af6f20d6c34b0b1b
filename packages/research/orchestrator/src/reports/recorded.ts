import { readLogs } from '@m2/prov';
import { type RunSummary, readRunSummaries } from '@m2/records';
import { compareBytes } from '@m2/text';
import { type Attempt, type Machine, openBooks, summariesOf } from '../books.js';
import { readSettings } from '../settings.js';
import { isWithin, type Period } from './periods.js';

export interface RecordedRun extends RunSummary {
  readonly isMerged: boolean;
  /** For a shadow run, the run that it repeated. */
  readonly repeats: RunSummary | undefined;
}

interface Recorded {
  readonly runs: RecordedRun[];
  /** Attempts that left no summary. */
  readonly lost: Pick<Attempt, 'run' | 'micro'>[];
  readonly logs: ReturnType<typeof readLogs>;
}

/** The runs that started in a period, oldest first. The books add shadow runs, and those of other machines. */
export async function recordedIn(
  machine: Machine,
  root: string,
  store: string | undefined,
  period: Period,
): Promise<Recorded> {
  const books = await openBooks(machine, root, readSettings(root).name);
  const attempts = await books
    .read((db) =>
      db
        .selectFrom('attempts')
        .select(['run', 'shadows', 'summary', 'micro', 'started'])
        .where('tree', '=', books.tree)
        .where('ended', '>=', period.from - 86_400_000)
        .where('job', '!=', '')
        .orderBy('started')
        .execute(),
    )
    .finally(books.close);
  const summaries = [
    ...attempts.flatMap(({ summary }): RunSummary[] => (summary ? [JSON.parse(summary)] : [])),
    ...summariesOf(root, store),
  ];
  const byId = new Map(summaries.map((summary) => [summary.id, summary]));
  const repeated = new Map(attempts.map(({ run, shadows }) => [run, byId.get(shadows ?? '')]));
  const logs = readLogs(root);
  // The work of some roles lies outside the nodes, and has no line in a log. Its summary comes with it.
  const merged = new Set([
    ...[...logs.values()].flatMap(({ lines }) => lines.map(({ run }) => run)),
    ...readRunSummaries(root, ['runs']).runs.keys(),
  ]);
  const runs: RecordedRun[] = [...byId.values()]
    .filter(({ started }) => isWithin(period, started))
    .sort((a, b) => Date.parse(a.started ?? '') - Date.parse(b.started ?? '') || compareBytes(a.id, b.id))
    .map((summary) => ({
      ...summary,
      isMerged: !summary.shadow && merged.has(summary.id),
      repeats: repeated.get(summary.id),
    }));
  const lost = attempts.filter(
    ({ run, started }) => run && !byId.has(run) && started >= period.from && started < period.until,
  );
  return { runs, lost, logs };
}
