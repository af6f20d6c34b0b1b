// Usage: node bench/corpus.js [MENTIONS]. Clusters generated mentions whose true items are known, and then counts
// how often the interval of m2 corpus recall holds the truth in seeded simulations.
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { estimatePopulation } from '@m2/inventory';
import { mentionShard, mentionsFolder, readRows } from '@m2/records';
import { printTable, scratchFolder } from './lib/measure.js';
import { seededRandom } from './lib/random.js';
import { COMMAND, usageOf } from './lib/usage.js';

const SIZE = Number(process.argv[2] ?? 1_000_000);
const TRIALS = 4000;
const CLASSES = ['03', '05', '11', '14', '20', '26', '35', '46', '53', '60'];
const random = seededRandom(13);

/**
 * The mentions of one item. Each has the item's number after a dash in its id, by which the rows are checked.
 * @param {number} item @returns {import('@m2/records').Mention[]}
 */
function mentionsOf(item) {
  const msc = [`${random.pick(CLASSES)}${random.pick(['A', 'B', 'C'])}${10 + random.below(80)}`];
  const digest = String(item).padStart(64, '0');
  /** @param {string} source @param {string} stem @param {object} more */
  const of = (source, stem, more) => {
    const id = source === 'arxiv' ? `ax://paper/2401.${stem}-${item}` : `m2://rec/${source}/${stem}-${item}`;
    const place = {
      snapshot: `blake3:${'0'.repeat(64)}`,
      locator: `chapter/${item}.tex:1`,
      native_id: `${stem}-${item}`,
    };
    return { id, source, ...place, kind: 'statement', class: 'open', by: `${source}/1`, ...more };
  };
  /** @param {string} stem */
  const declaration = (stem) =>
    of('mathlib', stem, { ids: { lean: [`${stem}-${item}`] }, type_hash: `blake3:${digest}` });
  /** @param {string} stem */
  const printed = (stem) => of('arxiv', stem, { msc, hash: `sha256:${digest}` });
  const chance = random.below(100);
  if (chance < 40)
    return [declaration('Algebra.lemma'), ...(chance < 4 ? [declaration('Algebra.alias')] : [])];
  if (chance < 75) {
    const first = printed('00001#A');
    const proof = of('arxiv', '00001#P', { kind: 'proof', msc, attached_to: first.id });
    return [first, ...(chance < 55 ? [proof] : []), ...(chance < 43 ? [printed('00002#A')] : [])];
  }
  const named = { name: `The theorem of number ${item}`, msc };
  const pointing = {
    ...named,
    ids: { wikidata: [`Q-${item}`], lean: [`Algebra.lemma-${item}`] },
    related: { wikidata: [`Q-${item - 1}`] },
  };
  const page = of('wikidata', 'Q', named);
  return [
    page,
    ...(chance < 88 ? [of('nlab', 'page', pointing)] : []),
    ...(chance < 80 ? [declaration('Algebra.lemma')] : []),
  ];
}

/** Returns how many items there are. @param {string} root */
function generate(root) {
  /** @type {Map<string, string>} */
  const files = new Map();
  let [items, count] = [0, 0];
  while (count < SIZE) {
    for (const mention of mentionsOf(items++)) {
      const path = `${mentionsFolder(mention.source)}/${mentionShard(mention.id)}.jsonl`;
      files.set(path, `${files.get(path) ?? ''}${JSON.stringify(mention)}\n`);
      count++;
    }
  }
  for (const folder of ['nodes', ...['mathlib', 'arxiv', 'wikidata', 'nlab'].map(mentionsFolder)])
    mkdirSync(join(root, folder), { recursive: true });
  for (const [path, text] of files) appendFileSync(join(root, path), text);
  return items;
}

/** The share of trials whose interval holds the true size. @param {number} size @param {number} p @param {number} q */
function simulate(size, p, q) {
  let [estimated, covered, sum] = [0, 0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    let [a, b, both] = [0, 0, 0];
    for (let item = 0; item < size; item++) {
      const [first, second] = [random.below(100) < p, random.below(100) < q];
      [a, b, both] = [a + Number(first), b + Number(second), both + Number(first && second)];
    }
    if (both === 0) continue;
    const { estimate, low, high } = estimatePopulation(a, b, both);
    [estimated, covered, sum] = [
      estimated + 1,
      covered + Number(low <= size && size <= high),
      sum + estimate,
    ];
  }
  return [
    `${size}`,
    `${p}% and ${q}%`,
    (sum / estimated).toFixed(0),
    `${((100 * covered) / estimated).toFixed(1)}%`,
  ];
}

const root = scratchFolder();
const items = generate(root);
const runs = ['First run', 'Second run'].map((name) => {
  const { wall, cpu, bytes, stdout } = usageOf([COMMAND, 'corpus', 'cluster', '--json', '--root', root]);
  const { mentions, rows, written } = JSON.parse(stdout);
  if (rows !== items) throw new Error(`${items} items gave ${rows} rows`);
  return [
    name,
    `${mentions}`,
    `${rows}`,
    `${written}`,
    `${wall.toFixed(1)} s`,
    `${cpu.toFixed(1)} s`,
    `${(bytes / 2 ** 20).toFixed(0)} MiB`,
  ];
});
for (const { value } of readRows(root))
  if (new Set([...value.mentions, ...(value.proofs ?? [])].map((id) => id.split('-').at(-1))).size > 1)
    throw new Error(`the row ${value.id} fuses two items`);
printTable([
  ['m2 corpus cluster', 'Mentions', 'Rows', 'Files of rows written', 'Wall', 'CPU', 'Peak memory'],
  ...runs,
]);
console.log();
printTable([
  ['Items', 'Caught by each source', 'Mean estimate', 'Intervals that hold the truth'],
  ...[
    simulate(100, 30, 30),
    simulate(200, 15, 10),
    simulate(500, 50, 20),
    simulate(2000, 10, 10),
    simulate(2000, 80, 70),
  ],
]);
