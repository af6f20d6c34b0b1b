import { redactorOf } from '@m2/ledger';
import { roleOfAgent } from '@m2/records';
import type { Machine } from '../books.js';
import { quarterNamed } from './periods.js';
import { recordedIn } from './recorded.js';

const EMAIL = /[\p{L}\p{N}._%+-]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu;
const PERSON =
  /\bgithub:[\w-]+|(?:\borcid:)?\b(?:\d{4}-){3}\d{3}[\dX]\b|(?<![\w@])@[a-z\d][a-z\d-]*(?![\w.]\w)/gi;

/** One row for each run of a quarter, by default the last full one. It has no transcript, person or secret. */
export async function agentDataset(
  machine: Machine,
  root: string,
  options: {
    readonly quarter?: string | undefined;
    readonly store?: string | undefined;
    readonly now?: number;
  } = {},
): Promise<{ quarter: string; rows: Record<string, unknown>[] }> {
  const quarter = quarterNamed(options.quarter, options.now ?? Date.now());
  const { runs } = await recordedIn(machine, root, options.store, quarter);
  const redact = redactorOf(machine.privacy);
  const clean = (text: string | undefined) =>
    text === undefined
      ? null
      : redact(text).replace(EMAIL, '<redacted-email>').replace(PERSON, '<redacted-person>');
  // Each field is named, so that what a summary gains later is not published by accident.
  const rows = runs.map((run) => ({
    ...{
      version: 1,
      id: run.id,
      started: run.started,
      job: clean(run.job),
      target: clean(run.target),
      goal: clean(run.goal),
    },
    on_behalf_of: run.on_behalf_of
      ? /^(?:project|schedule):/.test(run.on_behalf_of)
        ? clean(run.on_behalf_of)
        : 'person'
      : null,
    ...{
      role: roleOfAgent(run.agent) ?? null,
      role_version: run.agent?.split('@')[1] ?? null,
      shadow: run.shadow ?? false,
    },
    ...{ rung: run.rung ?? null, model: run.model ?? null, models: run.models },
    ...{
      outcome: run.outcome ?? null,
      reason: clean(run.reason),
      merged: run.isMerged,
      turns: run.turns ?? null,
    },
    ...{
      budget_usd: run.budget_usd ?? null,
      spend_usd: run.spend_usd ?? null,
      tokens: run.tokens ?? null,
      wall_s: run.wall_s ?? null,
    },
    novelty: run.novelty.map(({ tag, verdict }) => ({ tag, verdict })),
  }));
  return { quarter: quarter.name, rows };
}
