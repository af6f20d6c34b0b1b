// Usage: node bench/novelty.js TREE [--dev]. The tree is a built copy of the example, with PlanetMath's number theory
// from m2 ingest. A claim is found if its match reaches the judge, so the comparing is not measured.
// With --dev it scores the claims that may be tuned on, and lists those that it missed.
import { readFileSync } from 'node:fs';
import { checkNovelty } from '@m2/novelty';
import { printTable } from './lib/measure.js';

const [root = '.', flag] = process.argv.slice(2);
const isDev = flag === '--dev';
const claims = readFileSync(new URL(`novelty/${isDev ? 'tuning' : 'held-out'}.tsv`, import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'))
  .map((line) => line.split('\t'));

/** @param {boolean} usesNames */
async function score(usesNames) {
  let [found, shown] = [0, 0];
  for (const [known = '', claim = '', names = ''] of claims) {
    const judge = async () => JSON.stringify({ names: usesNames ? names.split(';') : [] });
    const { matches, notes } = await checkNovelty(claim, { root, judge });
    if (notes.length > 0) throw new Error(notes.join('\n'));
    shown += matches.length;
    if (matches.some(({ id, title }) => known.split(';').some((each) => each === id || each === title)))
      found++;
    else if (isDev) console.log(claim);
  }
  return [`${found} of ${claims.length}`, (shown / claims.length).toFixed(0)];
}

printTable([
  ['Searched with', 'Found', 'Candidates for each'],
  ['The claim alone', ...(await score(false))],
  ...(isDev ? [] : [["The claim, and a model's names for it", ...(await score(true))]]),
]);
