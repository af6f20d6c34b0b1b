import { join } from 'node:path';
import { searchArxiv } from '@m2/arxiv';
import { HttpStatusError, openPoliteClient } from '@m2/http-client';
import type { Candidate, Searcher } from './match.js';

/** The address of each service's search. */
export const SERVICES = {
  zbmath: 'https://api.zbmath.org/v1/document/_search',
  arxiv: 'https://export.arxiv.org/api/query',
  mathoverflow: 'https://api.stackexchange.com/2.3/search/advanced',
  oeis: 'https://oeis.org/search',
};

interface Web {
  readonly services: Partial<typeof SERVICES>;
  readonly cacheDir: string;
  readonly signal: AbortSignal | undefined;
}

const PAUSE_MS = 1000;
/** How many of a service's matches the judge reads. */
const DEPTH = 5;
const MOST_KEYWORDS = 4;
const TERMS = /(?:-?\d+\s*,\s*){3,}-?\d+/;
const COMMON = new Set(
  `about after always among because before between cannot equal equals every exactly exist exists following greater holds integer integers least never number numbers
  positive satisfies smaller their there these those through under unless whenever where which whose`.split(
    /\s+/,
  ),
);

export function webSearchers({ services, cacheDir, signal }: Web): Searcher[] {
  const ask = async (url: string, parameters: Record<string, string>) => {
    try {
      return Object(
        await openPoliteClient({ pauseMs: PAUSE_MS, signal }).json(
          `${url}?${new URLSearchParams(parameters)}`,
        ),
      );
    } catch (error) {
      // That is how zbMATH says that it found nothing.
      if (error instanceof HttpStatusError && error.status === 404 && 'search_string' in parameters)
        return {};
      throw error;
    }
  };
  const finders: Record<
    keyof typeof SERVICES,
    (url: string, keywords: string, claim: string) => Promise<Omit<Candidate, 'search'>[]>
  > = {
    zbmath: async (url, keywords) =>
      listOf((await ask(url, { search_string: keywords, results_per_page: `${DEPTH}` })).result).map(
        ({ id, title }) => ({
          id: `zbmath:${id}`,
          title: String(title?.title ?? title ?? ''),
          url: `https://zbmath.org/${Number(id)}`,
          text: '',
        }),
      ),
    async arxiv(endpoint, keywords) {
      const found = await searchArxiv(keywords, {
        folder: join(cacheDir, 'arxiv'),
        allowNetwork: true,
        endpoint,
        maxResults: DEPTH,
        signal,
      });
      return ('papers' in found ? found.papers : []).map(({ id, title, url, abstract }) => ({
        id: `arxiv:${id}`,
        title,
        url,
        text: abstract,
      }));
    },
    mathoverflow: async (url, keywords) =>
      listOf(
        (
          await ask(url, {
            q: keywords,
            site: 'mathoverflow.net',
            sort: 'relevance',
            pagesize: `${DEPTH}`,
          })
        ).items,
      ).map(({ question_id: id, title }) => ({
        id: `mathoverflow:${id}`,
        title: String(title ?? ''),
        url: `https://mathoverflow.net/q/${Number(id)}`,
        text: '',
      })),
    // A sequence is found by its terms, which a name lacks.
    async oeis(url, _keywords, claim) {
      const found = await ask(url, {
        q: TERMS.exec(claim)?.[0].replace(/\s/g, '') ?? keywordsOf(claim),
        fmt: 'json',
      });
      return listOf(found.results ?? found).map(({ number, name, data }) => {
        const id = `A${String(Number(number)).padStart(6, '0')}`;
        return {
          id: `oeis:${id}`,
          title: String(name ?? ''),
          url: `https://oeis.org/${id}`,
          text: String(data ?? ''),
        };
      });
    },
  };
  return Object.entries(services).map(([name, url]) => ({
    name,
    // A service gets one request for each claim.
    find: async (claim, [likeliest = claim]) =>
      (await finders[name as keyof typeof SERVICES](url, keywordsOf(likeliest), claim))
        .slice(0, DEPTH)
        .map((each) => ({ ...each, search: name })),
  }));
}

/** These services want every word to occur, so they get only the longest few. */
function keywordsOf(query: string): string {
  const words = [
    ...new Set(
      query
        .replace(/\$[^$]*\$/g, ' ')
        .toLowerCase()
        .match(/\p{L}{4,}/gu),
    ),
  ].filter((word) => !COMMON.has(word));
  return words
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_KEYWORDS)
    .join(' ');
}

function listOf(value: unknown): ReturnType<typeof Object>[] {
  return Array.isArray(value) ? value.map(Object) : [];
}
