import type { Amounts, Budget, Ledger } from '@m2/ledger';
import type { ModelSettings } from './admission.js';
import { costOf, type Prices } from './cost.js';
import type { OutboxEvents } from './outbox.js';
import { isRemote, PROVIDERS, type Route } from './providers.js';
import { chat } from './wire/chat.js';
import { command } from './wire/command.js';
import { embeddings } from './wire/embeddings.js';
import { messages } from './wire/messages.js';
import { type Exchange, exchange, type Prompt } from './wire/wire.js';

/** One try of a call. */
export interface Request {
  readonly id: string;
  readonly key: string;
  readonly route: Route;
  /** As screened. */
  readonly prompt: Prompt;
  readonly task?: 'embed' | undefined;
  readonly maxOutputTokens: number;
  readonly prices: Prices | undefined;
  readonly reservation: Amounts;
}

interface PrivacyEvents {
  'privacy.remote_provider.used': { id: string; provider: string; request: string };
}

const WIRES = { chat, messages, command };
const DEFAULT_CALL_SECONDS = 300;
const MESSAGE_LENGTH = 400;

/** Must be on the disk, with its reservation, before a byte is sent. */
export function recordStart(ledger: Ledger, { id, key, route, prompt, maxOutputTokens }: Request): void {
  const journal = ledger.journal<OutboxEvents & PrivacyEvents>();
  const { provider, model = '' } = route;
  const request = ledger.store('model.request', { provider, model, maxOutputTokens, ...prompt });
  journal.append('external.operation.started', { id, key, provider, model, request });
  if (isRemote(route)) journal.append('privacy.remote_provider.used', { id, provider, request });
}

export async function sendRequest(
  { route, prompt, task, maxOutputTokens, prices }: Request,
  { callSeconds = DEFAULT_CALL_SECONDS }: ModelSettings,
  outer: AbortSignal | undefined,
): Promise<Exchange> {
  const deadline = new AbortController();
  const expire = () => deadline.abort(new Error(`no whole reply came in ${callSeconds} s`));
  const timer = setTimeout(expire, Math.min(callSeconds * 1000, 2 ** 31 - 1));
  const signal = AbortSignal.any([deadline.signal, ...(outer ? [outer] : [])]);
  const request = { route, prompt, maxOutputTokens, prices, signal };
  const result = await exchange(
    task === 'embed' ? embeddings : WIRES[PROVIDERS[route.provider].wire],
    request,
  );
  clearTimeout(timer);
  // Frees the connection of a reply that was not read to its end.
  deadline.abort();
  return result;
}

/** Stores what came of a request and settles it, in one step. Returns what it cost. */
export function recordEnd(
  ledger: Ledger,
  budget: Budget,
  { id, key, route, reservation, prices }: Request,
  result: Exchange,
): Amounts {
  const journal = ledger.journal<OutboxEvents>();
  return ledger.transact(() => {
    if (result.kind === 'completed') {
      const { text, stop, usage, model } = result.completion;
      const response = ledger.store('model.response', text);
      journal.append('external.operation.completed', { id, key, response, stop, usage, model });
      const isFree = !isRemote(route) && !reservation.microUsd;
      const used = {
        ...reservation,
        ...(usage && { tokens: usage.inputTokens + usage.outputTokens }),
        microUsd: isFree ? 0 : (costOf(usage, prices) ?? reservation.microUsd ?? 0),
      };
      budget.debit(id, used);
      return used;
    }
    const message = briefly(ledger, result.message);
    if (result.kind === 'unknown') {
      journal.append('external.operation.unknown', { id, key, message });
      budget.debit(id);
      return reservation;
    }
    journal.append('external.operation.failed', { id, key, message, scope: result.scope });
    if (reservation.retries) budget.debit(id, { retries: reservation.retries });
    else budget.release(id);
    return {};
  });
}

/** Redacts before it cuts, since half a secret is no longer recognised. */
export function briefly({ redact }: Ledger, message: string): string {
  return redact(message).replace(/\s+/g, ' ').slice(0, MESSAGE_LENGTH);
}
