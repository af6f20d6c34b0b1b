import { join } from 'node:path';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import { type RunSummary, roleOfAgent } from '@m2/records';
import { type ErrorRate, errorRates, readAudits } from '@m2/review';
import { compareBytes } from '@m2/text';
import { loadTree } from '@m2/tree';
import type { Machine } from '../books.js';
import { microOf } from '../settings.js';
import { markdownOf } from './markdown.js';
import { isWithin, weekAt, weekNamed } from './periods.js';
import { type RecordedRun, recordedIn } from './recorded.js';

export interface Tally {
  readonly jobs: number;
  readonly runs: number;
  readonly success: number;
  readonly failure: number;
  readonly stuck: number;
  readonly partial: number;
  readonly spend_usd: number;
}

export interface Cost extends Tally {
  readonly name: string;
  readonly accepted: number;
  /** All that was spent, for each accepted run. Null if there is none. */
  readonly usd_per_accepted: number | null;
  /** The same, as the report of the week before has it. */
  readonly usd_per_accepted_before: number | null;
}

export interface AgentReport {
  readonly version: 1;
  readonly week: string;
  readonly roles: readonly Cost[];
  /** Each is named by a role and a model. */
  readonly models: readonly Cost[];
  /** By the first two digits of the first MSC code of the run's node. */
  readonly areas: readonly Cost[];
  readonly shadow: readonly { readonly agent: string; readonly candidate: Tally; readonly current: Tally }[];
  readonly incidents: readonly { readonly subject: string; readonly what: string }[];
  /** Of all the verdicts so far, since one week has too few to bound a rate. */
  readonly sample_audit: readonly ErrorRate[];
  readonly not_measured: readonly string[];
}

const pathOf = (week: string, ending: string) => `reports/agents/${week}.${ending}`;

/** Writes the report of an ISO week, by default the last full one, to `reports/agents/`. */
export async function writeAgentReport(
  machine: Machine,
  root: string,
  options: {
    readonly week?: string | undefined;
    readonly store?: string | undefined;
    readonly now?: number;
  } = {},
): Promise<{ report: AgentReport; markdown: string; paths: string[] }> {
  const week = weekNamed(options.week, options.now ?? Date.now());
  const [{ runs, lost, logs }, { nodes }] = [
    await recordedIn(machine, root, options.store, week),
    await loadTree(root),
  ];
  const before = reportAt(root, weekAt(week.from - 1).name);
  const costs = (table: 'roles' | 'models' | 'areas', nameOf: (run: RecordedRun) => string) =>
    groupsOf(
      runs.filter(({ shadow }) => !shadow),
      nameOf,
    ).map(([name, group]): Cost => {
      const [tally, accepted] = [tallyOf(group), group.filter(({ isMerged }) => isMerged).length];
      const earlier = [before[table]].flat().find((each) => each?.name === name)?.usd_per_accepted;
      return {
        ...{ name, ...tally, accepted },
        usd_per_accepted: accepted > 0 ? microOf(tally.spend_usd / accepted) / 1e6 : null,
        usd_per_accepted_before: typeof earlier === 'number' ? earlier : null,
      };
    });
  const roleOf = ({ agent }: RunSummary) => roleOfAgent(agent) ?? agent ?? 'unknown';
  const report: AgentReport = {
    version: 1,
    week: week.name,
    roles: costs('roles', roleOf),
    models: costs('models', (run) => `${roleOf(run)}, ${run.model ?? run.models[0] ?? 'no model'}`),
    areas: costs(
      'areas',
      (run) => nodes.get(run.nodes[0] ?? run.target ?? '')?.fields.msc?.[0]?.slice(0, 2) ?? 'none',
    ),
    shadow: groupsOf(
      runs.filter(({ shadow }) => shadow),
      ({ agent = '' }) => agent,
    ).map(([agent, group]) => ({
      agent,
      candidate: tallyOf(group),
      current: tallyOf(
        group.flatMap(
          ({ id, job, rung, repeats }) =>
            repeats ??
            runs.find((run) => run.id !== id && !run.shadow && run.job === job && run.rung === rung) ??
            [],
        ),
      ),
    })),
    incidents: [
      ...[...logs].flatMap(([subject, { lines }]) =>
        lines
          .filter(({ op, at }) => op === 'quarantine' && isWithin(week, at))
          .map(({ field }) => ({ subject, what: `${field} was put in quarantine` })),
      ),
      ...runs.flatMap(
        ({ id: subject, incidents, shadow, spend_usd = 0, budget_usd = Number.POSITIVE_INFINITY }) =>
          [
            ...(shadow ? [] : incidents),
            ...(spend_usd > budget_usd ? [`it spent $${spend_usd} of $${budget_usd}`] : []),
          ].map((what) => ({ subject, what })),
      ),
      ...lost.map(({ run, micro }) => ({
        subject: run ?? '',
        what: `it left no summary, and counts as $${micro / 1e6}`,
      })),
    ],
    sample_audit: errorRates(readAudits(root).draws),
    not_measured: ['pull requests that were closed, or changed before their merge'],
  };
  const [markdown, paths] = [
    markdownOf(report),
    [pathOf(week.name, 'md'), pathOf(week.name, 'json')] as const,
  ];
  writeFileAtomic(join(root, paths[0]), markdown);
  writeFileAtomic(join(root, paths[1]), `${JSON.stringify(report, null, 2)}\n`);
  return { report, markdown, paths: [...paths] };
}

/** One that cannot be read gives no trend. */
function reportAt(root: string, week: string): Partial<AgentReport> {
  try {
    const report = Object(JSON.parse(readTextIfPresent(root, pathOf(week, 'json'), 64 << 20) ?? '{}'));
    return report.version === 1 ? report : {};
  } catch {
    return {};
  }
}

function groupsOf(
  runs: readonly RecordedRun[],
  nameOf: (run: RecordedRun) => string,
): [string, RecordedRun[]][] {
  const groups = new Map<string, RecordedRun[]>();
  for (const run of runs) if (!groups.get(nameOf(run))?.push(run)) groups.set(nameOf(run), [run]);
  return [...groups].sort(([a], [b]) => compareBytes(a, b));
}

function tallyOf(runs: readonly RunSummary[]): Tally {
  const count = (wanted: string) => runs.filter(({ outcome }) => outcome === wanted).length;
  return {
    ...{ jobs: new Set(runs.map(({ id, job }) => job ?? id)).size, runs: runs.length },
    ...{
      success: count('success'),
      failure: count('failure'),
      stuck: count('stuck'),
      partial: count('partial'),
    },
    spend_usd: runs.reduce((sum, { spend_usd }) => sum + microOf(spend_usd), 0) / 1e6,
  };
}
