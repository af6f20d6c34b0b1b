// Usage: node bench/align.js TREE [--dev]. The tree has the records of some sources, from m2 ingest.
// With --dev it scores the half that may be tuned on, and lists its errors.
import { matchItems, pairUp } from '@m2/align';
import { hashOf } from '@m2/hash';
import { readSourceRecords, sourcesWithRecords, systemOfSource } from '@m2/records';
import { printTable } from './lib/measure.js';

/** @typedef {import('@m2/align').Item} Item */
/** @typedef {import('@m2/records').SourceRecord} SourceRecord */

const [root = '.', flag] = process.argv.slice(2);
const isDev = flag === '--dev';
const FEWEST_PAIRS = 20;

const records = new Map(
  sourcesWithRecords(root).map((source) => [
    source,
    Array.from(readSourceRecords(root, source), ({ value }) => value),
  ]),
);
/** Without its ids, since they are the labels. @param {SourceRecord} record @returns {Item} */
const itemOf = ({ id, kind, title, aliases = [], text }) => ({
  id,
  kind,
  text,
  names: [...(title ? [title] : []), ...aliases],
});
/** @param {string} id */
const isScored = (id) => Number.parseInt(hashOf(id).slice(-1), 16) % 2 === Number(isDev);

/**
 * @param {string} name
 * @param {readonly Item[]} ours
 * @param {readonly Item[]} theirs
 * @param {ReadonlyMap<string, readonly string[]>} stated
 */
async function score(name, ours, theirs, stated) {
  const started = performance.now();
  const candidates = await matchItems(ours, () => theirs);
  const proposals = pairUp(candidates).filter(({ edge }) => edge === 'same_as');
  const seconds = (performance.now() - started) / 1000;
  const scored = proposals.flatMap(({ ours: at, item }) => {
    const own = ours[at];
    return own && isScored(own.id) ? [{ own, item, truth: stated.get(own.id) }] : [];
  });
  const items = ours.filter(({ id }) => isScored(id) && stated.has(id));
  const judged = scored.filter(({ truth }) => truth);
  const right = judged.filter(({ truth, item }) => truth?.includes(item.id));
  if (isDev) {
    for (const { own, item, truth } of scored)
      if (!truth?.includes(item.id))
        console.log(`${truth ? 'wrong' : 'unstated'}: ${own.names[0]} → ${item.names[0]}`);
    for (const { id, names } of items)
      if (!right.some(({ own }) => own.id === id)) console.log(`missed: ${names[0]} → ${stated.get(id)}`);
  }
  const withinReach = ours.filter(
    ({ id }, at) => isScored(id) && candidates[at]?.some(({ item }) => stated.get(id)?.includes(item.id)),
  );
  const ratio = (/** @type {number} */ whole) => (whole === 0 ? '-' : (right.length / whole).toFixed(3));
  const counts = [theirs.length, items.length, judged.length, right.length].map(String);
  return [
    name,
    ...counts,
    ratio(judged.length),
    ratio(items.length),
    (withinReach.length / items.length).toFixed(3),
    `${scored.length - judged.length}`,
    `${seconds.toFixed(1)} s`,
  ];
}

/** @param {readonly SourceRecord[]} from @param {(record: SourceRecord) => readonly string[]} partnersOf */
function statedPairs(from, partnersOf) {
  return new Map(
    from.flatMap((record) => (partnersOf(record).length > 0 ? [[record.id, partnersOf(record)]] : [])),
  );
}

const rows = [];
const theorems = records.get('thousand_plus');
if (theorems) {
  const stated = statedPairs(theorems, ({ ids }) => ids?.lean ?? []);
  const declarations = [...new Set([...stated.values()].flat())].map((id) => ({
    id,
    kind: 'unknown',
    names: [id],
  }));
  const titles = theorems.map(({ id, kind, title = '' }) => ({ id, kind, names: [title] }));
  rows.push(await score('1000+ titles → Lean names', titles, declarations, stated));
}
for (const [source, ours] of records) {
  for (const [other, theirs] of records) {
    const ids = new Set(theirs.map(({ id }) => id));
    const stated = statedPairs(
      ours,
      (record) => record.ids?.[systemOfSource(other)]?.filter((id) => ids.has(id)) ?? [],
    );
    if (source !== other && stated.size >= FEWEST_PAIRS)
      rows.push(await score(`${source} → ${other}`, ours.map(itemOf), theirs.map(itemOf), stated));
  }
}
printTable([
  [
    'Sources',
    'Candidates',
    'Items',
    'Proposals',
    'Right',
    'Precision',
    'Recall',
    'At any score',
    'For items with no stated pair',
    'Time',
  ],
  ...rows,
]);
