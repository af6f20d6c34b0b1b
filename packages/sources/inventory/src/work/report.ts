import { M2Error } from '@m2/diagnostics';
import { readLogs } from '@m2/prov';
import { isPerson, type RunSummary, readReviews, readRows, readRunSummaries } from '@m2/records';
import { compareBytes, quote } from '@m2/text';
import { addTo } from '../cluster/layout.js';
import { REVIEW_MINUTES, STAGE_COSTS, stageOf, type UnitCost } from './stages.js';

export interface StageReport {
  readonly stages: readonly {
    readonly stage: string;
    readonly jobs: number;
    readonly runs: number;
    readonly accepted: number;
    readonly usd: number;
    readonly usdPerJob: number;
    readonly usdPerAccepted: number | null;
    readonly planned: UnitCost | null;
    /** Whether it has so many jobs that its own figures should replace the planned ones. */
    readonly isMeasured: boolean;
  }[];
  /** People's acts. The hours of those that record no time are estimates. */
  readonly acts: readonly {
    readonly act: string;
    readonly count: number;
    readonly timed: number;
    readonly hours: number;
  }[];
  /** The files that could not be read. */
  readonly problems: readonly string[];
}

const JOBS_TO_MEASURE = 1000;

/** What each stage has cost, from the first day to the last, both `YYYY-MM-DD`. With either, what has no date is left out. */
export function reportStages(
  root: string,
  { from, to }: { readonly from?: string | undefined; readonly to?: string | undefined } = {},
): StageReport {
  for (const day of [from, to])
    if (day !== undefined && new Date(day).toJSON()?.slice(0, 10) !== day)
      throw new M2Error('invalid', `${quote(day)} is not a date`, { remedy: 'Write YYYY-MM-DD.' });
  if (from && to && from > to) throw new M2Error('invalid', `${from} is after ${to}`);
  const isWithin = (time = '') =>
    (!from || time >= from) && (!to || (time !== '' && time.slice(0, 10) <= to));

  const { runs, problems } = readRunSummaries(root);
  const byStage = new Map<string, RunSummary[]>();
  for (const run of runs.values()) if (isWithin(run.started)) addTo(byStage, stageOf(run), run);

  const reviews = readReviews(root);
  const logs = [...readLogs(root).values()];
  const confirmations = logs.flatMap(({ lines }) =>
    lines.filter(({ op, at }) => op === 'confirm' && isWithin(at)),
  );
  const decisions: undefined[] = [];
  for (const { value } of readRows(root))
    for (const { op, at, by } of value.history ?? [])
      if (op !== 'joined' && op !== 'parted' && isPerson(by) && isWithin(at)) decisions.push(undefined);
  return {
    stages: [...byStage]
      .sort(([a], [b]) => placeOf(a) - placeOf(b) || compareBytes(a, b))
      .map(([stage, own]) => stageFigures(stage, own)),
    acts: [
      actFigures(
        'review',
        [...reviews.reviews.values()].filter(({ date }) => isWithin(date)).map(({ minutes }) => minutes),
      ),
      actFigures(
        'confirmation',
        confirmations.map(() => undefined),
      ),
      actFigures('decision', decisions),
    ],
    problems: [...problems, ...reviews.findings, ...logs.flatMap(({ findings }) => findings)].map(
      ({ path, line, message }) => `${path}:${line}: ${message}`,
    ),
  };
}

const rounded = (value: number) => Math.round(value * 1e4) / 1e4;
const placeOf = (stage: string) => [...Object.keys(STAGE_COSTS), stage].indexOf(stage);

function stageFigures(stage: string, runs: readonly RunSummary[]): StageReport['stages'][number] {
  const jobs = new Set(runs.map(({ job, id }) => job ?? id)).size;
  const accepted = runs.filter(({ outcome, shadow }) => outcome === 'success' && !shadow).length;
  const usd = runs.reduce((sum, { spend_usd = 0 }) => sum + spend_usd, 0);
  return {
    ...{ stage, jobs, runs: runs.length, accepted, usd: rounded(usd), usdPerJob: rounded(usd / jobs) },
    usdPerAccepted: accepted > 0 ? rounded(usd / accepted) : null,
    planned: Object.values(STAGE_COSTS)[placeOf(stage)] ?? null,
    isMeasured: jobs >= JOBS_TO_MEASURE,
  };
}

function actFigures(
  act: keyof typeof REVIEW_MINUTES,
  times: readonly (number | undefined)[],
): StageReport['acts'][number] {
  const minutes = times.reduce((sum: number, time) => sum + (time ?? REVIEW_MINUTES[act]), 0);
  return { act, count: times.length, timed: times.filter(Boolean).length, hours: rounded(minutes / 60) };
}
