import { chooseModels, type Job, type ModelChoice, type Role } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import type { ModelEntry } from '@m2/records';
import { type Attempt, NO_MODEL, subjectOf } from './books.js';
import { microOf, SETTINGS_PATH, type Settings } from './settings.js';

export type Past = Pick<
  Attempt,
  | 'job'
  | 'subject'
  | 'role'
  | 'payer'
  | 'rung'
  | 'state'
  | 'shadows'
  | 'reserved'
  | 'micro'
  | 'started'
  | 'ended'
  | 'outcome'
  | 'reason'
>;

/** What this process knows, besides the books. */
export interface Outlook {
  readonly settings: Settings;
  readonly roles: readonly Role[];
  readonly register: ReadonlyMap<string, ModelEntry>;
  readonly models: ModelChoice;
  readonly now: number;
  /** What a fault held up before this time is tried again. */
  readonly pausedSince: number;
}

export type Plan =
  | { readonly step: 'start'; readonly rung: number; readonly micro: number; readonly isCut: boolean }
  | { readonly step: 'wait'; readonly reason: string }
  | { readonly step: 'end'; readonly outcome: string; readonly reason: string };

/** The outcomes that move a job up the ladder, and start the retry window. */
export const FAILURES: readonly string[] = ['failure', 'stuck', 'partial'];

const FEWEST_OUTPUT_TOKENS = 256;

export function monthStartOf(now: number): number {
  const date = new Date(now);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
}

/** Decides what comes next for each job, from the attempts of this month and of the retry window. */
export function plannerOf(
  outlook: Outlook,
  past: readonly Past[],
  provenRungs: ReadonlyMap<string, readonly number[]>,
) {
  const { settings, roles, register, models, now } = outlook;
  const [monthStart, failedAt] = [monthStartOf(now), new Map<string, number>()];
  const accounts = new Map<string, { spent: number; held: number; lastStart: number }>();
  const account = (name: string) => accounts.get(name) ?? { spent: 0, held: 0, lastStart: 0 };
  for (const { subject, role, payer, rung, state, shadows, micro, started, ended, outcome } of past) {
    if (state === 'due') continue;
    // A run counts in each month that it touches, since its provider may bill it in either.
    const counted = (ended ?? now) >= monthStart ? micro : 0;
    for (const name of shadows === null ? [role, payer] : [role]) {
      const { spent, held, lastStart } = account(name);
      accounts.set(name, {
        spent: spent + counted,
        held: held + (state === 'open' ? micro : 0),
        lastStart: shadows === null ? Math.max(lastStart, started) : lastStart,
      });
    }
    const tried = `${subject} ${rung}`;
    if (shadows === null && ended !== null && FAILURES.includes(outcome) && ended > now - settings.retryMs)
      failedAt.set(tried, Math.max(ended, failedAt.get(tried) ?? 0));
  }
  const starved = past.filter(({ outcome, started }) => outcome === 'starved' && started >= monthStart);
  const leftToRole = (role: string) => Math.max(0, (settings.roleCaps.get(role) ?? 0) - account(role).spent);
  const leftToPayer = (payer: string) =>
    Math.max(0, (settings.payerCaps.get(payer) ?? Number.POSITIVE_INFINITY) - account(payer).spent);

  /** `own` are the job's earlier runs, oldest first. */
  function planOf(job: Job, own: readonly Past[]): Plan {
    const role = roles.find(({ name }) => name === job.role);
    if (!role) return { step: 'wait', reason: `this process has no role ${job.role}` };
    const choices = role.ladder.map((_, rung) => ({
      rung,
      ...chooseModels(register, role, job, { ...models, rung }),
    }));
    const usable = choices.flatMap(({ rung, writers: [writer] }) => (writer ? { rung, writer } : []));
    const restsSince = (rung: number) => failedAt.get(`${subjectOf(job)} ${rung}`);
    const failed = own.filter(({ outcome }) => FAILURES.includes(outcome));
    const last = own.at(-1);
    const end: Plan | undefined = last && {
      step: 'end',
      outcome: FAILURES.includes(last.outcome) ? last.outcome : 'failure',
      reason: last.reason,
    };
    const rest = (rungs: readonly number[]): Plan => {
      const until = Math.min(...rungs.map((rung) => restsSince(rung) ?? now)) + settings.retryMs;
      return {
        step: 'wait',
        reason: `it failed lately, and rests until ${new Date(until).toISOString().slice(0, 16)}Z`,
      };
    };
    // A paid run tries the free way first, so any failure says that this is of no use.
    const isFreeWayOpen =
      role.worksWithoutModel &&
      failed.length === 0 &&
      [{ rung: NO_MODEL }, ...choices].every(({ rung }) => !restsSince(rung));
    const orFree = (plan: Plan): Plan =>
      isFreeWayOpen ? { step: 'start', rung: NO_MODEL, micro: 0, isCut: false } : plan;
    if (usable.length === 0) {
      if (role.worksWithoutModel && job.budget.usd === 0) return orFree(end ?? rest([NO_MODEL]));
      return orFree({ step: 'wait', reason: `no model may be called: ${choices[0]?.lack}` });
    }

    if (last?.outcome === 'unanswered' && (last.ended ?? now) >= outlook.pausedSince)
      return { step: 'wait', reason: last.reason };
    const proven = usable.find(({ rung }) => provenRungs.get(job.role)?.includes(rung))?.rung ?? 0;
    const climbed = Math.max(NO_MODEL, ...failed.map(({ rung }) => rung));
    const ahead = usable.filter(({ rung }) => (climbed === NO_MODEL ? rung >= proven : rung > climbed));
    const next = ahead.find(({ rung }) => !restsSince(rung));
    if (!next) return (climbed > NO_MODEL && end) || rest(ahead.map(({ rung }) => rung));

    const leftToJob = microOf(job.budget.usd) - own.reduce((sum, { micro }) => sum + micro, 0);
    const oneCall = role.prompt.length * next.writer.input + FEWEST_OUTPUT_TOKENS * next.writer.output;
    if (leftToJob < oneCall)
      return orFree(
        end ?? {
          step: 'end',
          outcome: 'refused',
          reason: `its budget would not pay for one call of ${next.writer.id}`,
        },
      );
    const [ofRole, ofPayer] = [leftToRole(job.role), leftToPayer(job.on_behalf_of)];
    const micro = Math.min(leftToJob, ofRole, ofPayer);
    const start: Plan = { step: 'start', rung: next.rung, micro, isCut: micro < leftToJob };
    if (!start.isCut) return start;
    const tightest = ofRole <= ofPayer ? job.role : job.on_behalf_of;
    if (account(tightest).held > 0)
      return { step: 'wait', reason: `runs under way hold the money of ${tightest}` };
    // What did not buy one run a single call is not offered to each other job in turn.
    const wasTooLittle = (each: Past) =>
      each.outcome === 'starved' &&
      micro <= each.reserved &&
      (each === last || (each.micro === 0 && each.rung === next.rung));
    if (
      micro >= oneCall &&
      !(last && wasTooLittle(last)) &&
      !starved.some((each) => each.role === job.role && wasTooLittle(each))
    )
      return start;
    const hasCap = tightest !== job.role || settings.roleCaps.has(tightest);
    return orFree({
      step: 'wait',
      reason: hasCap
        ? `this month's budget of ${tightest} is used up`
        : `${SETTINGS_PATH} gives ${tightest} no budget under "roles"`,
    });
  }

  return {
    account,
    leftToRole,
    planOf(job: Job, own: readonly Past[]): Plan {
      try {
        return planOf(job, own);
      } catch (error) {
        if (error instanceof M2Error) return { step: 'end', outcome: 'refused', reason: error.message };
        throw error;
      }
    },
  };
}
