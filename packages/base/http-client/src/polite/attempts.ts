import { setTimeout } from 'node:timers/promises';
import { M2Error, systemCode } from '@m2/diagnostics';
import { isLoopback } from '../network.js';
import { causeOf, retryAfterMs, send } from '../send.js';

export interface PoliteOptions {
  /** From the end of one request to the start of the next: the service's own rate. */
  readonly pauseMs: number;
  /** Before the first retry, and doubled for each further one. Defaults to a second. */
  readonly backoffMs?: number | undefined;
  /** How long a server may send nothing. Defaults to 90 seconds. */
  readonly silenceMs?: number | undefined;
  /** Told before each retry. */
  readonly onRetry?: ((cause: string, waitMs: number) => void) | undefined;
  /** Told the size of each piece of a body. */
  readonly onBytes?: ((count: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A status that asking again would not change. */
export class HttpStatusError extends M2Error {
  readonly status: number;

  constructor(url: string, status: number) {
    const remedy =
      status === 401 || status === 403
        ? 'The service does not let programs in here, and m2 passes no login or captcha.'
        : 'Check the address.';
    super('unavailable', `${shown(url)} answered with status ${status}`, { remedy });
    this.status = status;
  }
}

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: AsyncIterable<Uint8Array>;
}

export interface Attempt<Result> {
  /** Asked again for each try. */
  headers(): Readonly<Record<string, string>>;
  /** An `M2Error` from it is final. Any other error counts as a broken connection. */
  take(answer: Answer): Promise<Result>;
  /** A number that grows when a try that failed still got somewhere. Such a try does not count. */
  progress?(): number;
}

const TRIES = 5;
const MOST_REDIRECTS = 5;
const LONGEST_WAIT_MS = 15 * 60_000;
const PASSING = new Set([408, 425, 429, 500, 502, 503, 504]);
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const USER_AGENT = 'm2-ingest/1 (a bot that imports mathematical sources)';

/** Runs requests one after another, at the service's rate, and tries each again after a passing fault. */
export function openAttempts({ pauseMs, backoffMs = 1000, silenceMs = 90_000, ...options }: PoliteOptions) {
  const { signal } = options;
  let turn: Promise<unknown> = Promise.resolve();
  let [notBefore, requests] = [0, 0];

  async function once<Result>(url: string, attempt: Attempt<Result>): Promise<Result> {
    // A timer may fire a little early.
    while (performance.now() < notBefore)
      await setTimeout(notBefore - performance.now(), undefined, { signal });
    const ending = new AbortController();
    const silence = globalThis.setTimeout(() => ending.abort(new Error('it fell silent')), silenceMs);
    const stop = () => ending.abort(signal?.reason);
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    try {
      requests++;
      const { status, headers, body } = await follow(url, attempt.headers(), ending.signal);
      // MediaWiki reports a lagging database with status 200 and this header.
      if (PASSING.has(status) || headers.get('mediawiki-api-error') === 'maxlag')
        throw new Busy(status, retryAfterMs(headers));
      if (status < 200 || status > 299) throw new HttpStatusError(url, status);
      const pieces = async function* () {
        for await (const piece of body ?? []) {
          silence.refresh();
          options.onBytes?.(piece.length);
          yield piece;
        }
      };
      return await attempt.take({ status, headers, body: pieces() });
    } finally {
      clearTimeout(silence);
      signal?.removeEventListener('abort', stop);
      ending.abort();
      notBefore = performance.now() + pauseMs;
    }
  }

  async function persist<Result>(url: string, attempt: Attempt<Result>): Promise<Result> {
    for (let [failures, furthest] = [0, 0]; ; ) {
      try {
        return await once(url, attempt);
      } catch (cause) {
        signal?.throwIfAborted();
        // A system error is the disk's: those of the network come wrapped.
        if (cause instanceof M2Error || systemCode(cause)) throw cause;
        const reached = attempt.progress?.() ?? 0;
        failures = reached > furthest ? 1 : failures + 1;
        furthest = Math.max(furthest, reached);
        const waitMs = (cause instanceof Busy ? cause.waitMs : undefined) ?? backoffMs * 2 ** (failures - 1);
        const giveUp = (why: string) =>
          new M2Error('unavailable', `${shown(url)} ${why}`, { remedy: 'Try later.', cause });
        if (waitMs > LONGEST_WAIT_MS)
          throw giveUp(`asks for a pause of ${Math.ceil(waitMs / 60_000)} minutes`);
        if (failures === TRIES) throw giveUp(`failed ${TRIES} times: ${causeOf(cause)}`);
        options.onRetry?.(causeOf(cause), waitMs);
        notBefore = Math.max(notBefore, performance.now() + waitMs);
      }
    }
  }

  return {
    requests: () => requests,
    run<Result>(url: string, attempt: Attempt<Result>): Promise<Result> {
      const result = turn.then(() => persist(url, attempt));
      turn = result.catch(() => {});
      return result;
    },
  };
}

/** Without the query, which may be long. */
export function shown(url: string): string {
  return url.replace(/\?.*/s, '');
}

class Busy extends Error {
  readonly waitMs: number | undefined;

  constructor(status: number, waitMs: number | undefined) {
    super(status === 200 ? 'the service is busy' : `status ${status}`);
    this.waitMs = waitMs;
  }
}

/** A redirect never crosses between this machine and another, in either direction. */
async function follow(first: string, own: Readonly<Record<string, string>>, signal: AbortSignal) {
  const headers = { 'user-agent': USER_AGENT, ...own };
  for (let [url, count] = [first, 0]; count <= MOST_REDIRECTS; count++) {
    const response = await send(url, { network: 'any', headers, maxBytes: Number.POSITIVE_INFINITY, signal });
    const location = response.headers.get('location');
    if (!REDIRECTS.has(response.status) || !location || !URL.canParse(location, url)) return response;
    await response.body?.cancel();
    url = new URL(location, url).href;
    if (isLoopback(url) !== isLoopback(first))
      throw new M2Error('refused', `${shown(first)} redirects to ${shown(url)}, on another network`);
  }
  throw new M2Error('unavailable', `${shown(first)} redirects over ${MOST_REDIRECTS} times`);
}
