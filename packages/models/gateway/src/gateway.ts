import { setTimeout } from 'node:timers/promises';
import { budgetOf, type Ledger } from '@m2/ledger';
import type { ModelSettings } from './admission.js';
import { costOf, microUsdOf, type Prices, usdText, worstUsage } from './cost.js';
import { screen } from './egress.js';
import { type Lane, laneOf } from './lane.js';
import { callsOf, settleAbandonedCalls } from './outbox.js';
import { preflight } from './preflight.js';
import { briefly, type Request, recordEnd, recordStart, sendRequest } from './request.js';
import type { Prompt } from './wire/wire.js';

export interface ModelCall {
  /** Names the call within its run. A key that may have been paid for is never sent again. */
  readonly key: string;
  readonly prompt: Prompt;
  /** `embed` asks for a vector for each message. The reply's text is then a JSON list of them. */
  readonly task?: 'embed';
  /** Picks among the routes, in turn. There is no fallback from one to another. */
  readonly route?: number;
  /** In place of the settings'. The call then reserves its own worst cost, and not the cap on every call. */
  readonly terms?: { readonly prices: Prices; readonly maxOutputTokens: number };
  readonly signal?: AbortSignal | undefined;
}

/**
 * Why there is no reply. `budget`: it cannot be paid. `closed`: its route is of no more use. `unknown`: the
 * reply was lost, and was settled in full. `refused`: this prompt only. `stopped`: the caller gave up.
 */
type Cause = 'budget' | 'closed' | 'unknown' | 'refused' | 'stopped';

export type ModelReply =
  | { readonly ok: true; readonly text: string }
  | { readonly ok: false; readonly cause: Cause; readonly message: string };

export interface Gateway {
  /** The reply is the stored one, and so redacted. Throws only if the ledger cannot be written. */
  call(call: ModelCall): Promise<ModelReply>;
}

const DEFAULT_OUTPUT_TOKENS = 4096;
const DEFAULT_CONCURRENCY = 8;
const TRIES = 6;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 120_000;
const BUDGET_POLL_MS = 25;

/**
 * Throws an `M2Error` unless the settings and the run's budget admit calls. The caller must hold the run's
 * lock. `hasEnded` is asked in the transaction that starts a request, so that none follows a stop.
 */
export function openGateway(ledger: Ledger, settings: ModelSettings, hasEnded = () => false): Gateway {
  settleAbandonedCalls(ledger);
  preflight(ledger, settings);
  const { routes, maxCallUsd = 0 } = settings;
  const cap = microUsdOf(maxCallUsd);
  const [budget, calls] = [budgetOf(ledger), callsOf(ledger)];
  const journal = ledger.journal<Record<'provider.egress.checked' | 'provider.closed', object>>();
  const lanes = routes.map((route) => ({ route, lane: laneOf(settings.concurrency ?? DEFAULT_CONCURRENCY) }));
  const underWay = new Map<string, Promise<ModelReply>>();
  let inFlight = 0;

  function storedReply(key: string): ModelReply | undefined {
    const state = calls().get(key);
    if (state?.type === 'external.operation.completed')
      return { ok: true, text: ledger.read(state.data.response) };
    return state?.type === 'external.operation.unknown' ? none('unknown', state.data.message) : undefined;
  }

  function close(lane: Lane, { route }: Pick<Request, 'route'>, problem: string): ModelReply {
    const message = `${route.provider}: ${problem}`;
    if (!lane.closed) journal.append('provider.closed', { provider: route.provider, message });
    lane.closed ??= message;
    return none('closed', lane.closed);
  }

  /** Waits for its turn and for the money, then opens the outbox. Returns a reply only if it cannot. */
  async function start(request: Request, lane: Lane, signal: AbortSignal | undefined) {
    for (;;) {
      const isEarly = Date.now() < lane.resumeAt;
      const outcome = ledger.transact(() => {
        if (signal?.aborted || hasEnded()) return none('stopped', 'the run has stopped');
        if (lane.closed) return none('closed', lane.closed);
        if (isEarly) return 'wait';
        const short = budget.reserve(request.id, request.reservation);
        if (!short) return recordStart(ledger, request);
        const what = short.unit === 'microUsd' ? 'money' : short.unit;
        return !short.isFinal && inFlight > 0 ? 'wait' : none('budget', `the budget of ${what} is used up`);
      });
      if (outcome === undefined) inFlight++;
      if (outcome !== 'wait') return outcome;
      await setTimeout(BUDGET_POLL_MS);
    }
  }

  async function dispatch(base: Omit<Request, 'id'>, lane: Lane, signal: AbortSignal | undefined) {
    for (let tries = 1; ; tries++) {
      const request = {
        ...base,
        id: `${base.key}#${(calls().get(base.key)?.tries ?? 0) + 1}`,
        reservation: { ...base.reservation, ...(tries > 1 && { retries: 1 }) },
      };
      const unsent = await start(request, lane, signal);
      if (unsent) return unsent;
      const result = await sendRequest(request, settings, signal);
      inFlight--;
      const { microUsd = 0 } = recordEnd(ledger, budget, request, result);
      if (microUsd > cap) close(lane, request, `a call cost ${usdText(microUsd)}, above --max-call-usd`);
      lane.isProven ||= result.kind === 'completed';
      if (result.kind !== 'refused') return storedReply(base.key) as ModelReply;
      const message = briefly(ledger, result.message);
      const waitMs = result.waitMs ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 + Math.random() / 2);
      if (result.scope === 'request' && lane.isProven) return none('refused', message);
      if (result.scope !== 'moment' || waitMs > LONGEST_WAIT_MS) return close(lane, request, message);
      if (tries === TRIES) return lane.isProven ? none('refused', message) : close(lane, request, message);
      lane.resumeAt = Math.max(lane.resumeAt, Date.now() + waitMs);
    }
  }

  async function call({
    key,
    prompt: given,
    task,
    route: turn = 0,
    terms,
    signal,
  }: ModelCall): Promise<ModelReply> {
    const stored = storedReply(key);
    if (stored) return stored;
    const { route, lane } = lanes[turn % lanes.length] ?? {};
    if (!route || !lane) return none('closed', 'no provider was chosen');
    const { prompt, redacted, blocked } = screen(given, ledger.redact);
    const verdict = blocked ? 'blocked' : 'passed';
    journal.append('provider.egress.checked', { key, provider: route.provider, redacted, verdict });
    if (blocked) return none('refused', "the prompt names the ledger's files or tables, and was not sent");
    const { prices, maxOutputTokens = DEFAULT_OUTPUT_TOKENS } = terms ?? settings;
    const worst = worstUsage(prompt, maxOutputTokens);
    const worstCost = cap > 0 ? costOf(worst, prices) : 0;
    if (worstCost !== undefined && worstCost > cap)
      return none('budget', `a call could cost ${usdText(worstCost)}, above --max-call-usd`);
    const reservation = {
      microUsd: (terms && worstCost) ?? cap,
      tokens: worst.inputTokens + worst.outputTokens,
    };
    return lane.run(() =>
      dispatch({ key, route, prompt, task, maxOutputTokens, prices, reservation }, lane, signal),
    );
  }

  return {
    call(given) {
      // The ledger redacts a key as it does all else, and must find it again.
      const key = ledger.redact(given.key);
      const reply = underWay.get(key) ?? call({ ...given, key }).finally(() => underWay.delete(key));
      underWay.set(key, reply);
      return reply;
    },
  };
}

function none(cause: Cause, message: string): ModelReply {
  return { ok: false, cause, message };
}
