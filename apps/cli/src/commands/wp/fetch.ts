import { M2Error } from '@m2/diagnostics';
import { defineCommand } from '../../framework/command.js';
import {
  CORPUS_FLAG,
  corpusOf,
  LIMIT_FLAG,
  PAGE_FLAG,
  pagesOf,
  runOutcome,
  SITE_FLAG,
  STORE_FLAG,
  workOf,
} from './shared.js';

const DUMP = 'enwiki-20261001-pages-articles-multistream.xml.bz2';

export const fetchDump = defineCommand({
  name: 'wp fetch',
  summary: 'Read the articles in scope from a dump, and extract them',
  details: 'The site is asked only about articles that were edited in the week before the dump.',
  flags: {
    ...CORPUS_FLAG,
    dump: { type: 'string', value: 'FILE', description: 'The multistream dump, as a file or a URL' },
    index: { type: 'string', value: 'FILE', description: 'Its index (default: the one beside it)' },
    ...{ ...STORE_FLAG, ...LIMIT_FLAG, ...PAGE_FLAG, ...SITE_FLAG },
  },
  examples: [[`m2 wp fetch --corpus wiki --dump ${DUMP} --limit 100`, 'Read the first hundred']],
  async run({ dump, ...input }, context) {
    if (!dump) throw new M2Error('invalid', 'no dump is named', { remedy: 'Add --dump FILE.' });
    const { fetchArticles } = await import('@m2/wikipedia');
    const options = { ...input, dump, pages: pagesOf(input), ...workOf('Fetching', context) };
    return runOutcome(await fetchArticles(corpusOf(input, context), options), 'Read', context);
  },
});

export const parsoid = defineCommand({
  name: 'wp parsoid',
  summary: "Fetch Parsoid's HTML, the second witness of the census",
  details: 'At most 200 requests a minute, and none for a revision that is there. Then run m2 wp extract.',
  flags: { ...CORPUS_FLAG, ...LIMIT_FLAG, ...PAGE_FLAG, ...SITE_FLAG },
  examples: [['m2 wp parsoid --corpus wiki --limit 500', 'Fetch the next 500']],
  async run(input, context) {
    const { fetchParsoid } = await import('@m2/wikipedia');
    const options = { ...input, pages: pagesOf(input), ...workOf('Fetching', context) };
    return runOutcome(await fetchParsoid(corpusOf(input, context), options), 'Fetched the HTML of', context);
  },
});

export const pointers = defineCommand({
  name: 'wp pointers',
  summary: 'Collect the redirects and links to parts of articles, the third witness',
  details: 'Then run m2 wp extract.',
  flags: {
    ...{ ...CORPUS_FLAG, ...STORE_FLAG },
    dump: {
      type: 'string',
      value: 'FILE',
      description: 'The dump, for links. Without it, only redirects are read',
    },
  },
  examples: [[`m2 wp pointers --corpus wiki --dump ${DUMP}`, 'Collect both']],
  async run(input, context) {
    const { collectPointers } = await import('@m2/wikipedia');
    const report = await collectPointers(corpusOf(input, context), {
      ...input,
      ...workOf('Reading pages', context),
    });
    return runOutcome(report, 'Wrote the pointers of', context);
  },
});

export const refresh = defineCommand({
  name: 'wp refresh',
  summary: 'Bring the stored articles to their newest settled revisions',
  flags: {
    ...CORPUS_FLAG,
    check: {
      type: 'boolean',
      description: 'Only note the newer revisions in the metadata, for the rule Y13',
    },
    ...{ ...LIMIT_FLAG, ...PAGE_FLAG, ...SITE_FLAG },
  },
  examples: [['m2 wp refresh --corpus wiki', 'Catch up between two dumps']],
  async run(input, context) {
    const { refreshArticles } = await import('@m2/wikipedia');
    const options = { ...input, pages: pagesOf(input), ...workOf('Refreshing', context) };
    const report = await refreshArticles(corpusOf(input, context), options);
    return runOutcome(report, input.check ? 'Found a newer revision of' : 'Updated', context);
  },
});
