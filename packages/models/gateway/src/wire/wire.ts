import { causeOf, retryAfterMs, send, wasNeverSent } from '@m2/http-client';
import type { Prices } from '../cost.js';
import { isRemote, type Route } from '../providers.js';

export interface Prompt {
  readonly system: string;
  readonly messages: readonly { readonly role: 'user' | 'assistant'; readonly content: string }[];
}

export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly usd?: number | undefined;
}

/** All that leaves the process. */
export interface WireRequest {
  readonly route: Route;
  readonly prompt: Prompt;
  readonly maxOutputTokens: number;
  readonly prices: Prices | undefined;
  readonly signal: AbortSignal;
}

export interface Completion {
  readonly text: string;
  /** The provider's own word for why it stopped, such as `length`. */
  readonly stop: string;
  readonly usage: Usage | undefined;
  readonly id: string | undefined;
  readonly model: string | undefined;
}

/** One provider's protocol. It sends one request through `post`, and throws unless the reply was whole. */
export type Wire = (request: WireRequest, post: Post) => Promise<Completion>;
type Post = (url: string, body: string, headers?: Readonly<Record<string, string>>) => Promise<Response>;

/** `refused` is known to have cost nothing. After `unknown`, the provider may have done the work. */
export type Exchange =
  | { readonly kind: 'completed'; readonly completion: Completion }
  | { readonly kind: 'unknown'; readonly message: string }
  | {
      readonly kind: 'refused';
      readonly message: string;
      /** What another try would come to: it may succeed, this request cannot, or no request can. */
      readonly scope: 'moment' | 'request' | 'route';
      readonly waitMs?: number | undefined;
    };

/** Thrown by a wire that knows that its route did no work, and will do none. */
export class Unserved extends Error {}

const MAX_RESPONSE_BYTES = 64 * 1024 ** 2;
const OVERLOADED = [429, 503, 529];
const ABOUT_THE_REQUEST = [400, 413, 422];

export async function exchange(wire: Wire, request: WireRequest): Promise<Exchange> {
  const { route, signal } = request;
  let failure: Exchange | undefined;
  const post: Post = async (url, body, headers) => {
    const key = route.apiKey && { authorization: `Bearer ${route.apiKey}` };
    const response = await send(url, {
      network: isRemote(route) ? 'any' : 'loopback',
      body,
      headers: { 'content-type': 'application/json', ...key, ...headers },
      maxBytes: MAX_RESPONSE_BYTES,
      signal,
    });
    if (response.ok) return response;
    failure = await failureOf(response);
    throw new Error(`status ${response.status}`);
  };
  try {
    return { kind: 'completed', completion: await wire(request, post) };
  } catch (error) {
    if (error instanceof Unserved) return { kind: 'refused', scope: 'route', message: error.message };
    if (wasNeverSent(error)) return { kind: 'refused', scope: 'moment', message: causeOf(error) };
    return failure ?? { kind: 'unknown', message: causeOf(signal.aborted ? signal.reason : error) };
  }
}

async function failureOf(response: Response): Promise<Exchange> {
  const { status, headers } = response;
  const body = await response.text().catch(() => '');
  const message = `status ${status}: ${body}`;
  if (OVERLOADED.includes(status)) {
    const scope = body.includes('insufficient_quota') ? 'route' : 'moment';
    return { kind: 'refused', scope, message, waitMs: retryAfterMs(headers) };
  }
  // A time-out or a fault on the way back may come after the work was done.
  if (status >= 500 || status === 408) return { kind: 'unknown', message };
  return { kind: 'refused', scope: ABOUT_THE_REQUEST.includes(status) ? 'request' : 'route', message };
}

export function isStream(response: Response): boolean {
  return !response.headers.get('content-type')?.includes('json');
}

/** Usage that is absent, nonsense or all zeros is no usage: a call is never free by a provider's silence. */
export function usageOf(inputTokens: unknown, outputTokens: unknown, usd?: unknown): Usage | undefined {
  const isCount = (value: unknown): value is number => Number.isInteger(value) && isAmount(value);
  if (!isCount(inputTokens) || !isCount(outputTokens) || inputTokens === 0) return undefined;
  return { inputTokens, outputTokens, usd: isAmount(usd) ? usd : undefined };
}

function isAmount(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value < 1e8;
}
