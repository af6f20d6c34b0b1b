import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { countOf, quote } from '@m2/text';
import type { RunReport } from '@m2/wikipedia';
import manifest from '../../../package.json' with { type: 'json' };
import type { Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';

export const CORPUS_FLAG = {
  corpus: {
    type: 'string',
    value: 'DIR',
    description: 'The folder of the corpus (default: $M2_WIKIPEDIA_CORPUS)',
  },
} as const;
export const SITE_FLAG = {
  site: { type: 'string', value: 'URL', description: 'A mirror to ask in place of https://en.wikipedia.org' },
} as const;
export const STORE_FLAG = {
  store: {
    type: 'string',
    value: 'FILE',
    description: 'The scope store (default: work/scope.sqlite in the corpus)',
  },
} as const;
export const PAGE_FLAG = {
  page: { type: 'list', value: 'ID', description: 'Only the page with this id' },
} as const;
export const LIMIT_FLAG = {
  limit: {
    type: 'integer',
    value: 'N',
    description: 'Only N articles: cited ones first, then the pilot, then by importance',
  },
} as const;

export function corpusOf({ corpus }: { readonly corpus: string | undefined }, { env }: Context): string {
  const folder = corpus ?? env.M2_WIKIPEDIA_CORPUS;
  if (!folder)
    throw new M2Error('invalid', 'no corpus is named', {
      remedy: 'Add --corpus DIR, or set M2_WIKIPEDIA_CORPUS.',
    });
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new M2Error('invalid', `${folder} is not a folder`, { remedy: 'Name the folder of the corpus.' });
  return resolve(folder);
}

export function pagesOf({ page }: { readonly page: readonly string[] }): number[] {
  const wrong = page.find((id) => !/^\d{1,15}$/.test(id));
  if (wrong === undefined) return page.map(Number);
  throw new M2Error('invalid', `${quote(wrong)} is no page id`, { remedy: 'Give --page a number.' });
}

export function workOf(label: string, context: Context) {
  const onProgress = (done: number, total?: number) => context.progress(label, done, total);
  return { version: manifest.version, signal: context.interruption(), onProgress };
}

export const failureLines = (failures: RunReport['failures'], { style }: Context) =>
  failures.map(({ page, message }) =>
    style.red(`${typeof page === 'number' ? `Page ${page}` : quote(page)}: ${message}`),
  );

export function runOutcome(report: RunReport, done: string, context: Context): Outcome {
  const { articles, pages, stopped, failures, requests, record } = report;
  const counts = [
    `${done} ${pages} of ${countOf(articles, 'article')}`,
    ...(stopped ? [`${stopped} deleted or merged`] : []),
    ...(failures.length ? [`${failures.length} failed`] : []),
    countOf(requests, 'request'),
  ];
  const text = [...failureLines(failures, context), `${counts.join(', ')}.`, context.style.dim(record)].join(
    '\n',
  );
  return { json: report, text, exitCode: failures.length > 0 ? 1 : 0 };
}
