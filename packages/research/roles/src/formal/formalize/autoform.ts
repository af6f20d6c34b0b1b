import {
  type AgentMachine,
  chooseModels,
  committedModels,
  createRun,
  driveRun,
  type Job,
  type ModelChoice,
  publishRun,
  type RunOptions,
} from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { type AutoformReport, autoformPath, type FormalCandidate, formatAutoformReport } from '@m2/records';
import { formalize } from './role.js';

export interface AutoformOptions
  extends Pick<RunOptions, 'models' | 'work' | 'store' | 'onProgress' | 'signal'> {
  /** One run for each. Defaults to each rung of the ladder that has a model of its own. */
  readonly writers?: readonly Pick<ModelChoice, 'rung' | 'model'>[] | undefined;
}

export interface Autoformed {
  readonly candidates: readonly FormalCandidate[];
  readonly spendUsd: number;
  /** Absent if no candidate passed. */
  readonly proposal?: {
    readonly report: AutoformReport;
    readonly branch: string;
    /** What `publishRun` needs, beside the winning run, to propose it again. */
    readonly files: Readonly<Record<string, string>>;
  };
}

/**
 * Has several models state a node apart from each other, and puts the first candidate of the largest group on a
 * branch. Each run may spend an even share of what is left of the job's budget.
 */
export async function autoform(
  machine: AgentMachine,
  root: string,
  job: Job,
  options: AutoformOptions,
): Promise<Autoformed> {
  const choices = await choicesOf(root, job, options);
  const [candidates, reports] = [[] as FormalCandidate[], new Map<string, AutoformReport>()];
  let spent = 0;
  for (const [place, models] of choices.entries()) {
    const usd = Math.max(0, Math.floor((job.budget.usd * 1e6 - spent) / (choices.length - place))) / 1e6;
    const own = { ...options, models, withoutBranch: true };
    const id = await createRun(machine, root, formalize, { ...job, budget: { ...job.budget, usd } }, own);
    const drive = () => driveRun(machine, root, formalize, id, own);
    // One provider's fault must not lose what the others were paid for. A run that has ended returns at once.
    const { summary, files } = await drive().catch((error) =>
      error instanceof M2Error && error.code === 'unavailable' ? drive() : Promise.reject(error),
    );
    spent += Math.round((summary.spend_usd ?? usd) * 1e6);
    const text = Object.entries(files).find(([path]) => path.startsWith('reports/'))?.[1];
    const report: AutoformReport | undefined = text === undefined ? undefined : JSON.parse(text);
    if (report) reports.set(id, report);
    const { model, outcome = 'failure', reason } = summary;
    const lean = report?.candidates[0]?.lean;
    candidates.push({ run: id, model, outcome, ...(lean ? { lean } : { reason }) });
  }

  const byMeaning = new Map<string, string[]>();
  for (const { run, lean } of candidates)
    if (lean) byMeaning.set(lean.group, [...(byMeaning.get(lean.group) ?? []), run]);
  const groups = [...byMeaning.values()].sort((a, b) => b.length - a.length);
  const best = reports.get(groups[0]?.[0] ?? '');
  if (!best) return { candidates, spendUsd: spent / 1e6 };
  const report = { ...best, candidates, groups };
  const files = { [autoformPath(report.tag)]: formatAutoformReport(report) };
  const { branch } = await publishRun(machine, root, report.winner, { files, signal: options.signal });
  return { candidates, spendUsd: spent / 1e6, proposal: { report, branch, files } };
}

/** Refuses before anything is spent. */
async function choicesOf(
  root: string,
  job: Job,
  { models, writers }: AutoformOptions,
): Promise<ModelChoice[]> {
  const register = await committedModels(root);
  const chosen = (writers ?? formalize.ladder.map((_, rung) => ({ rung }))).map((writer) => {
    const choice = { ...models, model: undefined, rung: undefined, ...writer };
    const {
      writers: [first],
      lack,
    } = chooseModels(register, formalize, job, choice);
    return { choice, id: lack ? undefined : first?.id, lack };
  });
  const usable = chosen.filter(
    ({ id }, place) => id && (writers || chosen.findIndex((each) => each.id === id) === place),
  );
  if (usable.length === 0 || (writers && usable.length < chosen.length))
    throw new M2Error('unavailable', 'autoform needs a model for each candidate, and one may not be called', {
      remedy: `${chosen.find(({ lack }) => lack)?.lack ?? 'Name one'}. See: m2 agent models`,
    });
  return usable.map(({ choice }) => choice);
}
