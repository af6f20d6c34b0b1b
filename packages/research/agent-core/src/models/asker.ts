import { openGateway, type Prompt, worstUsage } from '@m2/gateway';
import { budgetOf, type Ledger } from '@m2/ledger';
import type { ModelEntry } from '@m2/records';
import { Ending, journalOf, type Start } from '../events.js';
import { SETBACKS } from '../setbacks.js';
import { allowlistOf, type ModelChoice, routeTo } from './choose.js';

export interface Question {
  /** Names the call within its run. One that was answered is not paid for again. */
  readonly key: string;
  readonly prompt: Prompt;
  readonly maxOutputTokens: number;
}

/** The reply of the first of these models that is of use. Throws an `Ending` when none is. */
export type Asker = (
  models: readonly ModelEntry[],
  question: Question,
) => Promise<{ model: ModelEntry; text: string }>;

/** A shorter reply could not hold a call. */
const FEWEST_OUTPUT_TOKENS = 256;
/** A lost reply is paid for in full, so this bounds what a bad connection costs. */
const MOST_TRIES = 3;

/** Answers from the ledger alone, as a replay does. */
export function storedAsker(ledger: Ledger): Asker {
  return async (models, { key }) =>
    storedReply(ledger, models, key) ??
    Promise.reject(new Ending('exhausted', 'the ledger has no further reply'));
}

export function openAsker(
  ledger: Ledger,
  { job, writers, judge }: Start,
  choice: ModelChoice,
  signal: AbortSignal,
): Asker {
  const entries = [...writers, ...(judge ? [judge] : [])];
  const routes = entries.map((entry) => routeTo(entry, choice));
  const settings = {
    routes,
    network: choice.network,
    allowlist: allowlistOf(choice),
    callSeconds: choice.callSeconds,
  };
  const gateway = openGateway(ledger, {
    ...settings,
    maxCallUsd: job.budget.usd,
    maxOutputTokens: FEWEST_OUTPUT_TOKENS,
  });

  return async (models, { key, prompt, maxOutputTokens }) => {
    const stored = storedReply(ledger, models, key);
    if (stored) return stored;
    let problem = 'there is no model';
    for (const model of models) {
      const route = entries.findIndex(({ id }) => id === model.id);
      for (let tries = 1; tries <= MOST_TRIES; tries++) {
        const terms = {
          prices: model,
          maxOutputTokens: Math.min(maxOutputTokens, affordableOutput(ledger, model, prompt)),
        };
        if (terms.maxOutputTokens < FEWEST_OUTPUT_TOKENS) throw new Ending('exhausted', SETBACKS.outOfMoney);
        const reply = await gateway.call({ key: keyOf(key, model, tries), prompt, route, terms, signal });
        signal.throwIfAborted();
        if (reply.ok) return { model, text: reply.text };
        // Money is the only limit that a role's ledger has.
        if (reply.cause === 'budget') throw new Ending('exhausted', SETBACKS.outOfMoney);
        problem = reply.message;
        if (reply.cause !== 'unknown') break;
      }
    }
    throw new Ending('exhausted', `${SETBACKS.unanswered}: ${problem}`);
  };
}

/** What is left after the worst cost of the input, in tokens. */
function affordableOutput(ledger: Ledger, { input, output }: ModelEntry, prompt: Prompt): number {
  const { limits, spent } = budgetOf(ledger).balance();
  const left =
    (limits.microUsd ?? 0) - (spent.microUsd ?? 0) - Math.ceil(worstUsage(prompt, 0).inputTokens * input);
  return left < 0 ? 0 : output === 0 ? Number.POSITIVE_INFINITY : Math.floor(left / output);
}

function storedReply(ledger: Ledger, models: readonly ModelEntry[], key: string) {
  for (const { data } of journalOf(ledger).all('external.operation.completed')) {
    const model = models.find((each) => data.key.startsWith(keyOf(key, each, '')));
    if (model) return { model, text: ledger.read(data.response) };
  }
  return undefined;
}

function keyOf(key: string, { id }: ModelEntry, tries: number | ''): string {
  return `${key} ${id} ${tries}`;
}
