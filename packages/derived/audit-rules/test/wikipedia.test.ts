import { readFileSync, rmSync } from 'node:fs';
import { extractArticles } from '@m2/wikipedia';
import { expect, it } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { auditTree } from '../src/index.js';
import { audit } from './world.js';

const LISTS = 'manifests/wikipedia';
const CENSUS = 'analysis/census/0000/1.md';
const TEXT = 'content/wikitext/0000/1.wiki';

const article = (page, text) =>
  `<!-- wikipedia: en\n page: ${page}\n title: T${page}\n revision: 5\n timestamp: 2026-01-01T00:00:00Z -->\n${text}\n`;

/** A corpus of these articles, extracted, in the folder `wiki` of a tree. */
async function corpusWith(texts = ['{{math theorem|So.}}'], files = {}) {
  const root = folderWith();
  const wikipedia = `${root}/wiki`;
  const articles = texts.map((text, at) => [`content/wikitext/0000/${at + 1}.wiki`, article(at + 1, text)]);
  writeFiles(wikipedia, { ...Object.fromEntries(articles), ...files });
  await extractArticles(wikipedia);
  return {
    wikipedia,
    edit: (path, from, to) =>
      writeFiles(wikipedia, { [path]: readFileSync(`${wikipedia}/${path}`, 'utf8').replace(from, to) }),
    found: async (rule) =>
      (await audit(rule, root, { wikipedia })).findings.map((line) => line.replace(/^wiki\//, '')),
  };
}

it('passes only what it has looked at', async () => {
  const { wikipedia } = await corpusWith();
  const states = async (options) =>
    (await auditTree(wikipedia, options)).results
      .filter(({ rule }) => rule[0] === 'Y')
      .map(({ state }) => state);
  expect(await states({ wikipedia, select: { groups: ['Y'] } })).toEqual(
    'n/a pass pass n/a n/a n/a pass pass pass n/a n/a n/a n/a'.split(' '),
  );
  expect(await states({ select: { groups: ['Y'], hard: true } })).toEqual(
    'skip skip skip n/a n/a n/a'.split(' '),
  );
  expect(await states({ select: { rules: ['Y01', 'S04'] }, gate: true })).toEqual(['n/a']);
  await expect(states({ wikipedia: folderWith(), select: { groups: ['Y'] } })).rejects.toThrow(
    'is no Wikipedia corpus',
  );
});

it('Y01 finds a page with no state, and a stop with no reason', async () => {
  const { wikipedia, found } = await corpusWith();
  writeFiles(wikipedia, {
    [`${LISTS}/scope.tsv`]:
      'page\ttitle\tstate\n1\tA\textracted\n1\tA\tlisted\n2\tB\n3\tC\textracted\n4\tD\tstopped\n5\tE\tstopped',
    [`${LISTS}/stopped.tsv`]: 'page\treason\ttarget\n5\tmerged\n6\tdull',
  });
  expect((await found('Y01')).map((line) => line.slice(LISTS.length + 1))).toEqual([
    'scope.tsv:3:1: Y01: page 1 is listed twice',
    'scope.tsv:4:1: Y01: page 2 has no state',
    'scope.tsv:5:1: Y01: page 3 is extracted, and the corpus lacks its text',
    'scope.tsv:6:1: Y01: page 4 is stopped, and has no reason in stopped.tsv',
    'stopped.tsv:2:1: Y01: page 5 is merged into no page',
    'stopped.tsv:3:1: Y01: "dull" is no reason to stop',
    'stopped.tsv:3:1: Y01: page 6 is not in the scope list',
  ]);
});

it('Y02 finds a census that is stale, lacks its version or is gone', async () => {
  const { wikipedia, edit, found } = await corpusWith(['A.', 'B.', 'C.']);
  edit(CENSUS, 'revision: 5', 'revision: 4');
  edit('analysis/census/0000/2.md', /extractor: \d+\n/, '');
  rmSync(`${wikipedia}/analysis/objects/0000/3.md`);
  expect(await found('Y02')).toEqual([
    `${CENSUS}:1:1: Y02: this is of page 1 at revision 4, and the text is of 1 at 5`,
    'analysis/census/0000/2.md:1:1: Y02: the header has no valid "extractor"',
    'content/wikitext/0000/3.wiki:1:1: Y02: there is no analysis/objects/0000/3.md',
  ]);
});

it('Y03 finds a cue with no object, a waiver that is gone, and a loose pointer', async () => {
  const waivers = { [`${LISTS}/waivers.yaml`]: '- { id: blank, reason: Unwritten., label: Example }' };
  const { wikipedia, edit, found } = await corpusWith(
    ['{{math theorem|So.}}\n== Proof ==\n== Example =='],
    waivers,
  );
  expect(await found('Y03')).toEqual([`${TEXT}:7:1: Y03: the item-heading "Proof" has no object`]);
  rmSync(`${wikipedia}/${LISTS}/waivers.yaml`);
  edit(CENSUS, '"object":"o1"', '"object":"o9"');
  edit(
    CENSUS,
    'pointers: []',
    'pointers: [{ from: A, anchor: B }, { from: A, anchor: C, finding: broken-anchor }]',
  );
  expect(await found('Y03')).toEqual([
    `${CENSUS}:1:1: Y03: the pointer from "A" to "B" has no object and no finding`,
    `${TEXT}:6:1: Y03: the item-template "Theorem" has the object o9, which is not there`,
    `${TEXT}:7:1: Y03: the item-heading "Proof" has no object`,
    `${TEXT}:8:1: Y03: the item-heading "Example" has the unknown waiver blank`,
  ]);
});

it('Y07 allows one element or 2%', async () => {
  const html = (count) => '<math alttext="{\\displaystyle x}"></math>'.repeat(count);
  const files = Object.fromEntries(
    [2, 1, 98, 97].map((count, at) => [`work/parsoid/0000/${at + 1}-r5.html`, html(count)]),
  );
  const { found } = await corpusWith(
    [3, 3, 100, 100].map((count) => '<math>x</math> '.repeat(count)),
    files,
  );
  expect(await found('Y07')).toEqual([
    'analysis/census/0000/2.md:1:1: Y07: the wikitext and the HTML differ: math 3 against 1, tex 3 against 1',
    'analysis/census/0000/4.md:1:1: Y07: the wikitext and the HTML differ: math 100 against 97, tex 100 against 97',
  ]);
});

it('Y08, Y09 and Y10 list what the tables and KaTeX do not know', async () => {
  const { found } = await corpusWith([
    '{{frob}} <math>\\C \\oops</math>\n== Lore ==',
    ...Array(4).fill('== Lore ==\n== Myth =='),
  ]);
  expect([await found('Y08'), await found('Y09'), await found('Y10')].flat()).toEqual([
    `${CENSUS}:1:1: Y08: the template "frob", in 1 article, has no role`,
    `${CENSUS}:1:1: Y09: the heading "lore", in 5 articles, has no role`,
    `${TEXT}:6:1: Y10: \\oops is unknown to KaTeX`,
  ]);
});

it('Y13 and Y14 find an old revision and a doubtful rejection', async () => {
  const metadata = (page, settled) =>
    `---\nformat: 1\npage: ${page}\ntitle: T\nrevision: 5\ntimestamp: 2026-01-01T00:00:00Z\nsettled_timestamp: ${settled}\n---\n`;
  const { found } = await corpusWith(['A.', 'B.'], {
    'metadata/0000/1.md': metadata(1, '2026-03-02T00:00:00Z'),
    'metadata/0000/2.md': metadata(2, '2026-03-03T00:00:00Z'),
    [`${LISTS}/candidates.tsv`]:
      'page\ttitle\tsignals\tverdict\tconfidence\n1\tA\tS3,S6\tnot-math\t0.8\n2\tB\tS3,S6\tnot-math\t0.9\n3\tC\tS6\tnot-math\t0.5',
  });
  expect([await found('Y13'), await found('Y14')].flat()).toEqual([
    'metadata/0000/2.md:1:1: Y13: the revision of record is 61 days older than the newest settled one',
    `${LISTS}/candidates.tsv:2:1: Y14: "A" has the signals S3,S6, and is rejected at 0.8`,
  ]);
});
