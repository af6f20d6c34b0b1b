import { describe, expect, it } from 'vitest';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { packVolume } from '../src/index.js';
import { lockIn, outlineOf, packed, treeWith, volumeFile } from './world.js';

const tagsIn = ({ order }) => order.map((entry) => entry.slice(0, 6));
const exercise = (tag, fields) =>
  nodeFile(
    tag,
    'exercise',
    { about: ['AAAAAA'], difficulty: 1, ...fields },
    '## Exercise\n\nTry.\n\n## Solution\n\nLike so.\n',
  );

describe('what a volume holds', () => {
  it('is the closure of its targets, in order, with a statement under E2 as a claim', async () => {
    const { order } = await packed({ targets: ['squares'] }, nodeFile('XXXXXX', 'example'));
    expect(order).toEqual([
      'CCCCCC',
      'DDDDDD Definition 1.1',
      'MMMMMM Lemma 1.2',
      'AAAAAA Claim 1.3',
      'PPPPPP',
    ]);
  });

  it('stops at what is assumed, and at what it takes to state that', async () => {
    const result = await packed({ assumes: ['MMMMMM'] });
    expect(tagsIn(result)).toEqual(['AAAAAA', 'PPPPPP']);
    expect(result.page).toContain('Sums (assumed)');
  });

  it('takes the proof that brings least, every proof, a named one, or none', async () => {
    const short = nodeFile('QQQQQQ', 'proof', { proves: 'AAAAAA' });
    const tags = async (volume) => tagsIn(await packed(volume, short)).slice(2);
    expect(await tags({})).toEqual(['AAAAAA', 'QQQQQQ']);
    expect(await tags({ kind: 'book' })).toEqual(['MMMMMM', 'AAAAAA', 'PPPPPP', 'QQQQQQ']);
    expect(await tags({ targets: ['PPPPPP'] })).toEqual(['MMMMMM', 'AAAAAA', 'PPPPPP']);
    expect(await tags({ kind: 'survey' })).toEqual(['AAAAAA']);
  });

  it('passes over a proof that rests on its own statement', async () => {
    const round = nodeFile('000000', 'proof', { proves: 'AAAAAA', uses: ['BBBBBB'] });
    const files = { ...round, ...nodeFile('BBBBBB', 'statement', { uses: ['AAAAAA'] }) };
    for (const proofs of ['main', 'all'])
      expect(tagsIn(await packed({ proofs }, files))).not.toContain('000000');
  });

  it('takes the smallest definition of a concept, or the chosen one with the theorem that they agree', async () => {
    const files = {
      ...nodeFile('BBBBBB', 'definition', {
        defines: 'CCCCCC',
        uses: ['XXXXXX'],
        equivalent: [{ target: 'DDDDDD', via: 'FFFFFF' }],
      }),
      ...nodeFile('XXXXXX', 'example'),
      ...nodeFile('EEEEEE', 'statement', { uses: ['BBBBBB', 'DDDDDD'] }),
      ...nodeFile('FFFFFF', 'proof', { proves: 'EEEEEE' }),
    };
    expect(tagsIn(await packed({ targets: ['MMMMMM'] }, files))).toEqual(['CCCCCC', 'DDDDDD', 'MMMMMM']);
    const chosen = await packed({ targets: ['MMMMMM'], choose: { CCCCCC: 'BBBBBB' } }, files);
    expect(tagsIn(chosen)).toEqual(['XXXXXX', 'CCCCCC', 'BBBBBB', 'DDDDDD', 'EEEEEE', 'FFFFFF', 'MMMMMM']);
    expect(lockIn(chosen.root).choose).toEqual({ CCCCCC: 'BBBBBB' });
  });

  it('brings a concept in with the first of its definitions in an outline', async () => {
    const other = nodeFile('EEEEEE', 'definition', { defines: 'CCCCCC' });
    const volume = { targets: ['MMMMMM'], outline: outlineOf(['EEEEEE', 'MMMMMM', 'DDDDDD']) };
    expect(tagsIn(await packed(volume, other))).toEqual(['CCCCCC', 'EEEEEE', 'MMMMMM', 'DDDDDD']);
  });

  it('reads MSC codes, curricula and their courses as targets, in the order of the curriculum', async () => {
    const files = {
      ...nodeFile('XXXXXX', 'example', { msc: ['20E05'] }),
      ...nodeFile('YYYYYY', 'example', { msc: ['20E05'] }),
      ...nodeFile('ZZZZZZ', 'example', { msc: ['11A05'] }),
      'topics/curricula/first.yaml':
        'courses:\n  - id: groups\n    nodes: [YYYYYY, XXXXXX]\n  - id: rest\n    nodes: [ZZZZZZ]\n',
    };
    const tags = async (target) => tagsIn(await packed({ targets: [target] }, files));
    expect(await tags('msc:20-XX')).toEqual(['YYYYYY', 'XXXXXX']);
    expect(await tags('curriculum:first')).toEqual(['YYYYYY', 'XXXXXX', 'ZZZZZZ']);
    expect(await tags('curriculum:first/rest')).toEqual(['ZZZZZZ']);
  });

  it('splits a chapter only where two need each other', async () => {
    const example = (tag, topic, ...uses) => nodeFile(tag, 'example', { topics: [topic], uses });
    const files = {
      ...nodeFile('TTTTT1', 'topic', { name: 'Rings' }),
      ...nodeFile('TTTTT2', 'topic', { name: 'Fields' }),
      ...{ ...example('XXXXX1', 'TTTTT1'), ...example('XXXXX2', 'TTTTT2', 'XXXXX1') },
      ...{ ...example('XXXXX3', 'TTTTT1', 'XXXXX2'), ...example('XXXXX4', 'TTTTT1') },
    };
    const { order, page } = await packed({ targets: ['TTTTT1'] }, files);
    expect(order).toEqual([
      'TTTTT1',
      'XXXXX1 Example 1.1',
      'XXXXX4 Example 1.2',
      'TTTTT2',
      'XXXXX2 Example 2.1',
      'XXXXX3 Example 3.1',
    ]);
    expect(page).toContain('Rings, continued');
  });

  it('fills a section with the easiest exercises that its readers can do', async () => {
    const files = {
      ...exercise('XXXXX1', { difficulty: 3 }),
      ...exercise('XXXXX2', { difficulty: 2 }),
      ...exercise('XXXXX3', { uses: ['YYYYYY'] }),
      ...nodeFile('YYYYYY', 'example'),
    };
    const { order, page } = await packed({ kind: 'course', exercises: { per_section: 1 } }, files);
    expect(order.slice(-2)).toEqual(['PPPPPP', 'XXXXX2 Exercise 1.4']);
    expect(page.split('id="solutions"').map((part) => part.includes('Like so'))).toEqual([false, true]);
  });
});

describe("a volume's file", () => {
  const faultsOf = (files) =>
    packVolume(treeWith({}, files), 'v').then(
      () => [],
      (error) => error.findings.map(({ line, message, remedy }) => `${line}: ${message}. ${remedy}`),
    );

  it('reads as people save it', async () => {
    const text =
      '\ufeffid: v\r\ntitle: 2027.10\r\neditors: github:one\r\nkind: notes\r\nassumes:\r\n\r\ntargets:\r\n- 20E050\r\n';
    const { order, report } = await packed({}, { 'volumes/v.yaml': text, ...nodeFile('20E050', 'example') });
    expect([report.title, order]).toEqual(['2027.10', ['20E050 Example 1.1']]);
  });

  it.each([
    [{ kind: 'boook' }, '4: "kind" cannot be "boook". Did you mean "book"?'],
    [{ format: ['latex'] }, '6: "format" is not a key of the volume. Did you mean "formats"?'],
    [{ id: 'w' }, '1: the id is not the name of the file. Write "id: v".'],
    [{ targets: ['sqares'] }, '5: no node has the tag or alias "sqares". Did you mean "squares"?'],
    [{ targets: ['msc:99'] }, '5: "msc:99" holds no node for this volume. Correct it, or remove it.'],
    [{ choose: { CCCCCC: 'AAAAAA' } }, '6: "AAAAAA" is no definition of "CCCCCC". Choose DDDDDD.'],
    [{ outline: outlineOf(['AAAAAA'], ['squares']) }, '6: "squares" is in the outline twice. Keep one.'],
    [
      { glue: [{ at: 'prefaec', text: 'Hello.' }] },
      '6: no chapter or section has the id "prefaec". Did you mean "preface"?',
    ],
    [
      { glue: [{ at: 'preface', file: '../v.yaml' }] },
      '6: volumes/v/ has no file "../v.yaml". Put the text there.',
    ],
    [{ notation: { supp: 'short' } }, '6: the notation register has no macro "\\supp". Add it in notation/.'],
  ])('names the line and the cause in %j', async (fields, fault) => {
    expect((await faultsOf(volumeFile(fields))).map((each) => each.replace('\\\\', '\\'))).toEqual([fault]);
  });

  it.each(['', 'just words', '- a\n- b', 'id: [', 'a: &x [1]\nb: *x', 'id: v\nid: v'])(
    'refuses %j',
    async (text) => {
      expect(await faultsOf({ 'volumes/v.yaml': text })).not.toEqual([]);
    },
  );

  it('names a merge conflict', async () => {
    expect(await faultsOf({ 'volumes/v.yaml': 'id: v\n<<<<<<< HEAD\nkind: book\n' })).toEqual([
      expect.stringMatching(/2: .*it holds an unresolved merge conflict/),
    ]);
  });

  it('is refused in a newer version', async () => {
    await expect(packVolume(treeWith({ version: 2, novel: 1 }), 'v')).rejects.toThrow('has version 2');
  });
});
