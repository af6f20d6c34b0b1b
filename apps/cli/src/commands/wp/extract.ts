import { columns } from '@m2/command';
import { countOf, quote } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { CORPUS_FLAG, corpusOf, failureLines, PAGE_FLAG, pagesOf, SITE_FLAG, workOf } from './shared.js';

export const extract = defineCommand({
  name: 'wp extract',
  summary: 'Find the theorems and definitions in articles',
  details: 'Named articles are fetched first. With no title, the stored ones are extracted again, offline.',
  args: { titles: { description: 'Articles to fetch', count: 'any' } },
  flags: {
    ...CORPUS_FLAG,
    list: { type: 'string', value: 'FILE', description: 'More titles, one on each line' },
    ...PAGE_FLAG,
    type: {
      type: 'string',
      choices: ['concept', 'result', 'list', 'glossary', 'biography', 'disambiguation'],
      description: 'Only the stored articles of this type',
    },
    ...SITE_FLAG,
  },
  examples: [
    ['m2 wp extract --corpus wiki "Sylow theorems" Coset', 'Fetch two articles'],
    ['m2 wp extract --corpus wiki', 'Extract all again, with the witnesses that are there now'],
  ],
  async run(input, context) {
    const { extractArticles } = await import('@m2/wikipedia');
    const options = { ...input, pages: pagesOf(input), ...workOf('Extracting', context) };
    const report = await extractArticles(corpusOf(input, context), options);
    const lines = [
      ...failureLines(report.failures, context),
      `Extracted ${countOf(report.pages.length, 'article')}.`,
    ];
    return { json: report, text: lines.join('\n'), exitCode: report.failures.length > 0 ? 1 : 0 };
  },
});

export const census = defineCommand({
  name: 'wp census',
  summary: 'Count the cues of items, and list those that gave no object',
  details:
    'Exits with 1 if a cue has neither an object nor a waiver. Of all articles, it writes reports/census.md.',
  flags: { ...CORPUS_FLAG, ...PAGE_FLAG },
  examples: [['m2 wp census --corpus wiki', 'See what the extraction missed']],
  async run(input, context) {
    const { takeCensus } = await import('@m2/wikipedia');
    const report = await takeCensus(corpusOf(input, context), { pages: pagesOf(input) });
    const { articles, objects, strengths, cues, open, failures } = report;
    const head = ['cue', 'count', 'object', 'waived', 'open'].map(context.style.bold);
    const strength = Object.entries(strengths).map(([name, count]) => `${count} ${name}`);
    const lines = [
      ...failureLines(failures, context),
      ...open.map(
        ({ path, line, type, label }) => `${path}:${line}: the ${type} ${quote(label)} has no object`,
      ),
      columns([head, ...cues.map((row) => Object.values(row).map(String))]),
      `${countOf(objects, 'object')} in ${countOf(articles, 'article')}: ${strength.join(', ')}.`,
    ];
    return { json: report, text: lines.join('\n'), exitCode: open.length + failures.length > 0 ? 1 : 0 };
  },
});
