// Usage: node bench/wikipedia.js EXPORT… Each is a MediaWiki XML export of real articles, plain or compressed.
// The extractor was tuned on articles with an even page id. The odd ones are held out.
import { expandFile, readPages } from '@m2/mediawiki';
import { analyseArticle } from '@m2/wikipedia';
import { printTable } from './lib/measure.js';

/** @type {Map<string, import('@m2/wikipedia').Census & { bytes: number }>} */
const articles = new Map();
let seconds = 0;
for (const path of process.argv.slice(2)) {
  for await (const { id, title, revision, namespace, redirect, text } of readPages(expandFile(path), path)) {
    if (namespace !== 0 || redirect !== undefined || !text.includes('<math') || articles.has(title)) continue;
    const start = performance.now();
    const { census } = analyseArticle({ page: id, title, revision, wikitext: text });
    seconds += (performance.now() - start) / 1000;
    articles.set(title, { ...census, bytes: Buffer.byteLength(text) });
  }
}
if (articles.size === 0) throw new Error('Name an export that has articles with formulas.');

const all = [...articles.values()];
const rows = ['tuned on', 'held out'].map((name, parity) => {
  const own = all.filter(({ page }) => page % 2 === parity);
  const cues = own.flatMap((census) => census.cues);
  const [given, waived] = [
    cues.filter(({ object }) => object).length,
    cues.filter(({ waiver }) => waiver).length,
  ];
  const formulas = own.reduce((sum, census) => sum + census.formulas, 0);
  const unconverted = own.flatMap((census) => census.unconverted).length;
  return [
    name,
    own.length,
    cues.length,
    given,
    waived,
    cues.length - given - waived,
    formulas,
    unconverted,
  ].map(String);
});
printTable([
  ['Articles', 'Count', 'Cues', 'With an object', 'Waived', 'Open', 'Formulas', 'Not converted'],
  ...rows,
]);

const megabytes = all.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
console.log(`\n${megabytes.toFixed(1)} MB of wikitext in ${seconds.toFixed(1)} s. Cues without an object:\n`);
for (const { page, title, cues } of all) {
  for (const { object, waiver = 'open', line, type, label } of cues)
    if (!object) console.log(`- ${title} (${page}), line ${line}: ${type} "${label}", ${waiver}`);
}
