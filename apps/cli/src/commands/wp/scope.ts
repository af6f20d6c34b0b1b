import { columns } from '@m2/command';
import { countOf, listOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { CORPUS_FLAG, corpusOf, SITE_FLAG, STORE_FLAG, workOf } from './shared.js';

export const scope = defineCommand({
  name: 'wp scope',
  summary: 'Decide which articles of a dump are mathematics',
  details: 'The first run reads the whole dump into the scope store. Later ones need only the store.',
  flags: {
    ...CORPUS_FLAG,
    dump: {
      type: 'string',
      value: 'FILE',
      description: "The XML dump to load, or the date of the store's dump",
    },
    ...STORE_FLAG,
    props: { type: 'string', value: 'FILE', description: 'The dump page_props.sql.gz, for Wikidata items' },
    assess: {
      type: 'string',
      value: 'FILE',
      description: "WikiProjects' tags as TSV (default: ask the site once)",
    },
    cited: { type: 'string', value: 'FILE', description: 'The titles that your tree cites' },
    wikidata: {
      type: 'string',
      value: 'FILE',
      description: 'The titles that Wikidata classes as mathematics',
    },
    ...SITE_FLAG,
  },
  examples: [
    [
      'm2 wp scope --corpus wiki --dump enwiki-20261001-pages-articles-multistream.xml.bz2',
      'Load a dump, and list its mathematics',
    ],
  ],
  async run(input, context) {
    const { buildScope } = await import('@m2/wikipedia');
    const report = await buildScope(corpusOf(input, context), {
      ...input,
      ...workOf('Loading pages', context),
    });
    const { dump, candidates, inScope, pending, unknown } = report;
    const absent = unknown.length > 0 ? ` The dump lacks ${countOf(unknown.length, 'listed title')}.` : '';
    const text = `The dump ${dump} has ${countOf(candidates, 'candidate')}: ${inScope} in scope, ${pending} pending.${absent}`;
    return { json: report, text: `${text}\n${context.style.dim('reports/scope.md')}` };
  },
});

export const goldDraw = defineCommand({
  name: 'wp gold draw',
  summary: 'Draw a sample of candidates for people to mark',
  flags: {
    ...CORPUS_FLAG,
    seed: { type: 'integer', value: 'N', description: 'Chooses the sample (default: 1)' },
  },
  examples: [['m2 wp gold draw --corpus wiki', 'Write manifests/wikipedia/gold/scope.tsv']],
  async run(input, context) {
    const { drawGold } = await import('@m2/wikipedia');
    const report = drawGold(corpusOf(input, context), input.seed);
    const rows = report.strata.map(({ stratum, drawn, population }) => [
      stratum,
      `${drawn} of ${population}`,
    ]);
    return {
      json: report,
      text: `${columns(rows)}\nWrite math, uses-math or not-math in the column "mark" of ${report.path}.`,
    };
  },
});

export const goldMeasure = defineCommand({
  name: 'wp gold measure',
  summary: 'Measure the scope list against the marked sample',
  flags: CORPUS_FLAG,
  examples: [['m2 wp gold measure --corpus wiki', 'Estimate precision and recall']],
  async run(input, context) {
    const { measureGold } = await import('@m2/wikipedia');
    const report = measureGold(corpusOf(input, context));
    const { precision, recall, marked, unmarked, unmeasured, path } = report;
    const percent = (share: number | undefined) =>
      share === undefined ? 'unknown' : `${(100 * share).toFixed(1)}%`;
    const lines = [
      `Precision ${percent(precision)}, recall ${percent(recall)}, from ${marked} of ${countOf(marked + unmarked, 'row')}.`,
      ...(unmeasured.length > 0 ? [`Left out for want of marks: ${listOf(unmeasured)}.`] : []),
      context.style.dim(path),
    ];
    return { json: report, text: lines.join('\n') };
  },
});
