import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { bzip2, exportOf, multistreamOf } from '../../../../fixtures/mediawiki.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { expandBzip2, expandFile, fileRanges, findStreams, readPages, readStream } from '../src/index.js';

const PAGES = [
  { id: 1, title: 'Group', text: '<math>a < b</math> & é' },
  { id: 2, title: 'Groups', text: '#REDIRECT [[Group#Definition]]' },
  { id: 3, title: 'Category:Algebra', namespace: 14, text: '' },
  { id: 4, title: 'Ring', text: '<page>' },
  { id: 5, title: 'Q&A: "fields"', text: 'Last' },
];

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

test('a page with a history is read at its newest revision', async () => {
  const old = '<revision><id>3</id><timestamp>2001-01-01T00:00:00Z</timestamp><text>Old</text></revision>';
  const xml = exportOf(PAGES.slice(0, 1)).replace('</revision>', `</revision>${old}`);
  expect(await all(readPages([xml], 'a.xml'))).toEqual([
    {
      ...PAGES[0],
      namespace: 0,
      revision: 10,
      date: '2026-01-05T10:00:00Z',
      author: 'Editor',
      sha1: 'sha10',
    },
  ]);
});

test.each([
  [exportOf(PAGES).replace('<id>2</id>', '<id>two</id>'), 'a.xml:12: this <page> has no number in <id>'],
  [exportOf(PAGES).slice(0, -20), /a.xml:\d+: the file is cut short/],
  ['<feed/>', 'a.xml:1: this is no MediaWiki export'],
])('refuses a broken export (%#)', async (xml, message) => {
  await expect(all(readPages([xml], 'a.xml'))).rejects.toThrow(message);
});

describeWith('bzip2', 'a dump', () => {
  test('reads the same plain, as gzip and as many bzip2 streams', async () => {
    const xml = exportOf(PAGES);
    const root = folderWith({ a: xml, b: gzipSync(xml), c: multistreamOf(PAGES, 2).dump });
    for (const name of 'abc') {
      const pages = await all(readPages(expandFile(`${root}/${name}`), name));
      expect(pages).toMatchObject(PAGES);
      expect(pages[1].redirect).toBe('Group');
    }
  });

  test('gives some pages from their own streams alone', async () => {
    const { dump, index } = multistreamOf(PAGES, 2);
    const root = folderWith({ dump, index });
    const isWanted = (id, title) => id === 2 || title === PAGES[4].title;
    const streams = await findStreams(expandFile(`${root}/index`), 'index', isWanted);
    expect(streams.map(({ ids }) => ids)).toEqual([[2], [5]]);
    const file = fileRanges(`${root}/dump`);
    expect(await readStream(file, streams[0])).toMatchObject([PAGES[1]]);
    expect(await readStream(file, streams[1])).toMatchObject([PAGES[4]]);
    await expect(readStream(file, { ...streams[0], first: 1 })).rejects.toThrow(
      'no bzip2 stream starts here',
    );
    await expect(readStream(file, { ...streams[0], ids: [4] })).rejects.toThrow('the index puts page 4 here');
  });

  test('expands more than it holds at once, and refuses a cut or a flipped bit', async () => {
    const content = createHash('shake256', { outputLength: 4_500_000 }).digest();
    const packed = bzip2(content);
    const chunks = Array.from({ length: 50 }, (_, at) => packed.subarray(at * 100_001, (at + 1) * 100_001));
    expect(Buffer.concat(await all(expandBzip2(chunks, 'x'))).equals(content)).toBe(true);

    const small = bzip2(exportOf(PAGES));
    await expect(all(expandBzip2([small.subarray(0, -3)], 'x'))).rejects.toThrow(
      'x: the bzip2 data is cut short',
    );
    small[200] ^= 1;
    await expect(all(expandBzip2([small], 'x'))).rejects.toThrow(/^x: the bzip2 data/);
  });
});

test.each([
  ['9:1:A\n\nnine:2:B', 'index:3: this line is not OFFSET:ID:TITLE'],
  ['9:1:A\r\n8:2:B', 'index:2: the offsets go backwards'],
])('refuses the index %j', async (index, message) => {
  await expect(findStreams([Buffer.from(index)], 'index', () => true)).rejects.toThrow(message);
});
