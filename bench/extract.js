// Usage: node bench/extract.js [CORPUS LABELS]. The corpus has content/en/, and the labels are like extract/labels.tsv.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ingestSource } from '@m2/ingest';
import { ADAPTERS } from '@m2/ingest-adapters';
import { readSourceRecords } from '@m2/records';
import { printTable, scratchFolder } from './lib/measure.js';

const OWN = fileURLToPath(new URL('extract', import.meta.url));
const SOURCE = 'arxiv_results';
const [from = OWN, labelsPath = `${from}/labels.tsv`] = process.argv.slice(2);

/** @typedef {{ id: string, sort: string, refs: readonly string[], sourceType: string }} Result */

/** @type {Result[]} */
const labelled = readFileSync(labelsPath, 'utf8')
  .split(/\r?\n/)
  .filter((line) => line.trim() !== '' && !line.startsWith('#'))
  .map((line) => {
    const [id = '', kind, role, refs = '', sourceType = ''] = line.split('\t');
    return { id, sort: `${kind} ${role}`, refs: refs.split(',').filter(Boolean), sourceType };
  });

const root = scratchFolder();
await ingestSource(root, SOURCE, {
  adapters: ADAPTERS,
  cacheDir: scratchFolder(),
  from,
  approvedBy: 'github:bench',
});
const papers = new Set(labelled.map(({ id }) => id.split('#')[0]));
/** @type {Result[]} */
const extracted = Array.from(
  readSourceRecords(root, SOURCE),
  ({ value: { id, kind, type, refs = [], extra } }) => ({
    ...{ id, sort: `${kind} ${type}`, refs },
    sourceType: String(extra?.source_type),
  }),
).filter(({ id }) => papers.has(id.split('#')[0]));

/** @param {number} part @param {number} whole */
const share = (part, whole) => (whole > 0 ? (part / whole).toFixed(2) : '–');
/** @param {readonly Result[]} results */
const edgesOf = (results) => results.flatMap(({ id, refs }) => refs.map((ref) => `${id} ${ref}`));

/** An edge of a result that was missed counts as missed too. @param {string} type */
function rowOf(type) {
  const [truth = [], found = []] = [labelled, extracted].map((results) =>
    results.filter(({ sourceType }) => type === 'all' || sourceType === type),
  );
  const sorts = new Map(truth.map(({ id, sort }) => [id, sort]));
  const hits = found.filter(({ id }) => sorts.has(id));
  const [trueEdges, edges] = [new Set(edgesOf(truth)), edgesOf(found)];
  const right = edges.filter((edge) => trueEdges.has(edge)).length;
  return [
    ...[type, `${truth.length}`, `${found.length}`],
    ...[share(hits.length, truth.length), share(hits.length, found.length)],
    share(hits.filter(({ id, sort }) => sorts.get(id) === sort).length, hits.length),
    ...[
      share(right, edges.length),
      share(right, trueEdges.size),
      share(2 * right, edges.length + trueEdges.size),
    ],
  ];
}

printTable([
  [
    'Source type',
    'Labelled',
    'Extracted',
    'Recall',
    'Precision',
    'Kind accuracy',
    'Edge precision',
    'Edge recall',
    'Edge F1',
  ],
  ...[...new Set(labelled.map(({ sourceType }) => sourceType))].sort().map(rowOf),
  rowOf('all'),
]);
