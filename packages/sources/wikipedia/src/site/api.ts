import { setTimeout } from 'node:timers/promises';
import { M2Error } from '@m2/diagnostics';
import { checkUrl, openPoliteClient, type PoliteClient } from '@m2/http-client';
import { isRecord } from '@m2/text';

export interface SiteOptions {
  /** Defaults to the English Wikipedia. A mirror has the same paths under `/w/`. */
  readonly site?: string | undefined;
  /** Between requests. The default keeps to 200 a minute. */
  readonly pauseMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Site {
  readonly client: PoliteClient;
  /** The `query` of each answer of the Action API, following its continuations. */
  query<Answer>(parameters: Readonly<Record<string, string>>): AsyncGenerator<Answer>;
  parsoid(revision: number): Promise<string>;
}

const PAUSE_MS = 300;
const MOST_LAGS = 12;
/** Five seconds at the usual rate, which the API asks of a client that it turns away for lag. */
const PAUSES_IN_A_LAG = 17;

export function openSite({
  site = 'https://en.wikipedia.org',
  pauseMs = PAUSE_MS,
  signal,
}: SiteOptions): Site {
  checkUrl(site, 'any', 'the site');
  const base = `${site.replace(/\/+$/, '')}/w`;
  const client = openPoliteClient({ pauseMs, signal });

  async function ask(parameters: object) {
    const search = new URLSearchParams({
      action: 'query',
      format: 'json',
      formatversion: '2',
      maxlag: '5',
      ...parameters,
    });
    for (let lags = 0; ; lags++) {
      const answer = await client.json(`${base}/api.php?${search}`);
      if (isRecord(answer) && isRecord(answer.query)) return answer;
      const { code, info = 'it has no "query"' } =
        isRecord(answer) && isRecord(answer.error) ? answer.error : { code: '' };
      if (code !== 'maxlag' || lags === MOST_LAGS)
        throw new M2Error('unavailable', `${base}/api.php gave no answer: ${info}`, {
          remedy: 'Check --site, or try later.',
        });
      await setTimeout(pauseMs * PAUSES_IN_A_LAG, undefined, { signal });
    }
  }

  return {
    client,
    async *query<Answer>(parameters: object) {
      for (let more: unknown = {}; isRecord(more); ) {
        const answer = await ask({ ...parameters, ...more });
        yield answer.query as Answer;
        if (JSON.stringify(answer.continue) === JSON.stringify(more))
          throw new M2Error('unavailable', `${base}/api.php sends the same part again and again`);
        more = answer.continue;
      }
    },
    parsoid: (revision) => client.text(`${base}/rest.php/v1/revision/${revision}/html`, { html: true }),
  };
}

export function batchesOf<Each>(all: readonly Each[], size = 50): Each[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
    all.slice(index * size, (index + 1) * size),
  );
}
