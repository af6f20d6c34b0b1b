import { columns } from '@m2/command';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { oneLine } from '../derive/layout.js';
import { lines, percent, WRITE_FLAG } from './shared.js';

export const corpusGold = defineCommand({
  name: 'corpus gold',
  summary: 'Score each pass of the clustering against curated pairs of mentions',
  details:
    'The pairs are in records/gold/clustering.jsonl. Each pass is scored together with those before it.',
  flags: { write: WRITE_FLAG },
  examples: [['m2 corpus gold --write', 'Measure, and keep the scores']],
  async run({ write }, context) {
    const { scoreClustering, writeInventoryReport } = await import('@m2/inventory');
    const root = await context.root();
    const result = await scoreClustering(root, { signal: context.interruption() });
    const rows = result.scores.map((each) => [
      ...[each.pass, each.layer, each.pairs, each.falseMerges, each.falseSplits].map(String),
      ...[each.precision, each.recall].map(percent),
    ]);
    return {
      json: result,
      text: lines(
        columns([['pass', 'layer', 'pairs', 'false merges', 'false splits', 'precision', 'recall'], ...rows]),
        result.missing > 0 && `Not scored, since a mention is missing: ${countOf(result.missing, 'pair')}`,
        write && `Wrote ${writeInventoryReport(root, 'clustering', result)}`,
      ),
    };
  },
});

export const corpusRecall = defineCommand({
  name: 'corpus recall',
  summary: 'Estimate, for each MSC class, what share of its items the inventory has',
  details: 'It compares two families of sources, and is only as good as their independence.',
  flags: { write: WRITE_FLAG },
  examples: [['m2 corpus recall --json', 'With the estimate of every pair of families']],
  async run({ write }, context) {
    const { estimateRecall, writeInventoryReport } = await import('@m2/inventory');
    const root = await context.root();
    const areas = estimateRecall(root);
    const rows = areas.flatMap(({ area, rows: count, pairs: [pair] }) => {
      if (!pair) return [];
      const { families, a, b, both, estimate, recall, low, high } = pair;
      const witnesses = `${families[0]} ${a}, ${families[1]} ${b}, both ${both}`;
      return [
        [area, `${count}`, `${estimate}`, percent(recall), `${percent(low)} to ${percent(high)}`, witnesses],
      ];
    });
    const others = areas.length - rows.length;
    return {
      json: { areas },
      text: lines(
        rows.length > 0 && columns([['class', 'rows', 'items', 'recall', '95% interval', 'from'], ...rows]),
        others > 0 &&
          `No estimate for ${countOf(others, 'class', 'classes')}, where no two independent sources share a row.`,
        areas.length === 0 && 'No row has an MSC code.',
        write && `Wrote ${writeInventoryReport(root, 'recall', { areas })}`,
      ),
    };
  },
});

export const corpusIndex = defineCommand({
  name: 'corpus index',
  summary: "Look for the terms of textbooks' indexes in the inventory",
  details: 'The terms of a book are in records/index/BOOK.jsonl.',
  flags: { missing: { type: 'boolean', description: 'List the terms that have no row' }, write: WRITE_FLAG },
  examples: [['m2 corpus index --missing', 'Find gaps']],
  async run({ missing, write }, context) {
    const { matchIndexTerms, writeInventoryReport } = await import('@m2/inventory');
    const root = await context.root();
    const books = matchIndexTerms(root);
    const texts = books.map(({ book, terms, matched, missing: absent }) =>
      lines(
        `${book}: ${matched} of ${countOf(terms, 'term')}, ${percent(terms > 0 ? matched / terms : null)}`,
        missing &&
          columns(
            absent.map(({ term, locator = '' }) => [oneLine(term), oneLine(locator)]),
            '  ',
          ),
      ),
    );
    const rates = books.map(({ missing: _, ...counts }) => counts);
    return {
      json: { books },
      text: lines(...texts, write && `Wrote ${writeInventoryReport(root, 'index', { books: rates })}`),
    };
  },
});
