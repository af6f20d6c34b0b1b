import { didYouMean, M2Error } from '@m2/diagnostics';
import { isRemote, type Route, routeNeeds, routeOf } from '@m2/gateway';
import { MODELS_PATH, type ModelEntry } from '@m2/records';
import { listOf, quote } from '@m2/text';
import type { Job } from '../job.js';
import type { Role } from '../role.js';

/** Which models the operator has, and allows. */
export interface ModelChoice {
  /** Has the providers' keys and addresses, `M2_LLM_COMMAND` and `M2_PROVIDER_ALLOWLIST`. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Only `allowed` lets a model on another machine be asked. */
  readonly network: 'allowed' | 'offline' | 'local-only';
  /** Ids in the register, in place of the ladder's. */
  readonly model?: string | undefined;
  readonly judge?: string | undefined;
  /** From 0, the default. */
  readonly rung?: number | undefined;
  readonly callSeconds?: number | undefined;
}

interface Chosen {
  /** Each takes over when the one before is of no more use. */
  readonly writers: readonly ModelEntry[];
  readonly judge: ModelEntry | undefined;
  /** Why there is no writer, if there is none. */
  readonly lack: string | undefined;
}

/** Throws an `M2Error` for a model that was named and cannot be used. One that the ladder names is then passed over. */
export function chooseModels(
  register: ReadonlyMap<string, ModelEntry>,
  role: Role,
  job: Job,
  choice: ModelChoice,
): Chosen {
  const { rung = 0, env } = choice;
  const tier = role.ladder[rung];
  if (tier === undefined)
    throw new M2Error('invalid', `the ladder of ${role.name} has the rungs 0 to ${role.ladder.length - 1}`);
  const isReady = (entry: ModelEntry) => needsOf(entry, job, choice).length === 0;
  const mayWrite = ({ id }: ModelEntry) =>
    job.constraints.models.length === 0 || job.constraints.models.includes(id);
  const named = (id: string, isWriter: boolean) => {
    const entry = registered(register, id);
    const needs = [
      ...needsOf(entry, job, choice),
      ...(isWriter && !mayWrite(entry) ? ["a place among the job's models"] : []),
    ];
    if (needs.length === 0) return entry;
    throw new M2Error('refused', `${id} may not be called yet`, { remedy: `It needs ${needs.join('; ')}.` });
  };
  const all = [...register.values()];
  const commands = (env.M2_LLM_COMMAND?.match(/[^\s,]+/g) ?? []).map((id) => registered(register, id));
  const listed = job.constraints.models.map((id) => registered(register, id));
  const ofTier = (listed.length > 0 ? listed : all).filter((entry) => entry.tier === tier);
  const offered = commands.length > 0 ? commands : ofTier.length > 0 ? ofTier : listed;
  const ready = offered.filter((entry) => mayWrite(entry) && isReady(entry));
  const writers = choice.model
    ? [named(choice.model, true)]
    : commands.length > 0
      ? ready
      : ready.slice(0, 1);

  const isOther = ({ family }: ModelEntry) =>
    writers.length > 0 && writers.every((writer) => writer.family !== family);
  // The cheapest tier is for sorting things, and does not judge mathematics.
  const judges = all
    .filter((entry) => (entry.tier ?? 0) > 0 && isOther(entry) && isReady(entry))
    .sort((a, b) => (a.tier ?? 0) - (b.tier ?? 0));
  const judge = choice.judge ? named(choice.judge, false) : judges[0];
  if (judge && writers.length > 0 && !isOther(judge))
    throw new M2Error('invalid', `the judge ${judge.id} is of the family ${judge.family}, as the writer is`, {
      remedy: 'Choose one of another.',
    });
  const lacks = offered.map((entry) => `${entry.id} needs ${listOf(needsOf(entry, job, choice))}`);
  return {
    writers,
    judge,
    lack: writers.length > 0 ? undefined : lacks.join('; ') || `the register has no model of tier ${tier}`,
  };
}

export function routeTo({ provider, id }: ModelEntry, { env }: Pick<ModelChoice, 'env'>): Route {
  try {
    return routeOf(`${provider}:${id}`, env);
  } catch (error) {
    if (!(error instanceof M2Error)) throw error;
    throw new M2Error(error.code, `${MODELS_PATH}, model ${quote(id)}: ${error.message}`, {
      remedy: error.remedy,
    });
  }
}

export function allowlistOf({ env }: ModelChoice): string[] | undefined {
  return env.M2_PROVIDER_ALLOWLIST?.match(/[^\s,]+/g) ?? undefined;
}

function needsOf(entry: ModelEntry, job: Job, choice: ModelChoice): string[] {
  const route = routeTo(entry, choice);
  return [
    ...routeNeeds(route),
    isRemote(route) && choice.network !== 'allowed' && '--allow-network',
    (isRemote(route) || entry.output > 0) && job.budget.usd === 0 && '--budget',
    allowlistOf(choice)?.includes(entry.provider) === false &&
      `a place for ${entry.provider} in M2_PROVIDER_ALLOWLIST`,
  ].filter((need) => need !== false);
}

function registered(register: ReadonlyMap<string, ModelEntry>, id: string): ModelEntry {
  const entry = register.get(id);
  if (entry) return entry;
  throw new M2Error('invalid', `the model ${quote(id)} is not in the register`, {
    remedy:
      didYouMean(id, register.keys()) ?? `Add it to ${MODELS_PATH}, and commit that. See: m2 agent models`,
  });
}
