import { join } from 'node:path';
import { readMentions } from '@m2/records';
import { expect, it } from 'vitest';
import { filesOf, folderWith } from '../../../../fixtures/folders.js';
import { arxivCorpus, mentionsWith } from '../../../../fixtures/inventory.js';
import { adapterWith, lines } from '../../ingest/test/world.js';
import {
  formatImportSummary,
  importCorpus,
  matchArxivNames,
  planUnderstanding,
  readArxivPaper,
  readImportPlan,
} from '../src/index.js';

const adapters = [
  adapterWith(),
  adapterWith({ id: 'notes' }),
  adapterWith({ id: 'arxiv', kind: 'paper-index', licence: 'CC0-1.0', per_item_licence: true }),
];
const HASH = `sha256:${'a'.repeat(64)}`;
const LONG = 'Every even number above two is, or so one hopes, a sum of two primes.';
const THEOREM = {
  tag: 'AAAA',
  local: 'theorem-1',
  name: 'Wilson’s Theorem',
  body_md: LONG,
  hash: HASH,
  label: 'two words',
};

function treeWith(files = {}) {
  const [root, cacheDir] = [folderWith({ 'nodes/.keep': '', ...files }), folderWith()];
  const run = (plan, more = {}) =>
    importCorpus(root, plan, { adapters, cacheDir, approvedBy: 'github:curator', ...more });
  const mentions = () =>
    Object.fromEntries(Array.from(readMentions(root), ({ value }) => [value.native_id, value]));
  return {
    root,
    run,
    mentions,
    arxiv: (papers, more) => run([{ source: 'arxiv', corpus: folderWith(arxivCorpus(papers)) }], more),
  };
}

it('runs a plan past a failure, and changes no byte the second time', async () => {
  const { root, run } = treeWith({
    'plan.yaml':
      '\ufeffimports:\r\n  - {source: arxiv, from: in/absent}\r\n  - {source: book, from: in/book}\r\n  - {source: notes, from: in/notes}\r\n',
    'in/book/a.jsonl': lines({ id: '1' }, { id: '2' }),
    'in/notes/a.jsonl': lines({ id: 'x', ids: { book: ['1'] } }),
  });
  const plan = readImportPlan(root, join(root, 'plan.yaml'));
  const result = await run(plan, { today: '2027-01-01' });
  expect(result).toMatchObject({ failures: [{ source: 'arxiv' }], clustering: { mentions: 3, rows: 2 } });
  expect(formatImportSummary(result)).toContain('| 2 | 0 | 0 | 2 |');
  const before = filesOf(root);
  await run(plan, { today: '2027-02-01', approvedBy: undefined });
  expect(filesOf(root)).toEqual(before);
  await expect(run([...plan, { source: 'note' }])).rejects.toThrow('there is no source "note"');
});

it.each([
  ['imports:\n  - source: book\n    form: x\n', ':3: an import has no key "form"'],
  ['imports:\n  - book\n', ':2: this entry is not a map'],
  ['imports:\n  - source: book\n    from:\n', ':3: "from" must be a text'],
  ['version: 2\nimports: []\n', ':1: a newer m2'],
  ['imports:\n  - source: book\n  - {source: book, from: x}\n', ':3: "book" is in the plan twice'],
  ['imports:\r\n<<<<<<< HEAD\r\n  - source: book\r\n', /^plan.yaml:2: .* merge conflict/],
  ['', ':1: the plan has no imports'],
])('refuses the plan %j', (text, message) => {
  const root = folderWith({ 'plan.yaml': text });
  expect(() => readImportPlan(root, join(root, 'plan.yaml'))).toThrow(message);
});

it("imports a paper's items without their text, and retires those that a later version lacks", async () => {
  const { arxiv, mentions, root } = treeWith(
    mentionsWith({ 'book:w': { name: 'Wilson theorem', msc: ['11A07'] } }),
  );
  const objects = [
    THEOREM,
    { tag: 'BBBB', local: 'theorem-2', restates: 'theorem-1' },
    { tag: 'CCCC', local: 'proof-1', kind: 'proof', proves: 'theorem-2' },
    {
      tag: 'DDDD',
      local: 'claim-1',
      parent: 'proof-1',
      body_md: '\\label{a-label-that-is-longer-than-the-text-itself} $x = 1$',
      hash: HASH,
    },
    { tag: 'EEEE', local: 'proof-2', kind: 'proof' },
    { tag: 'FFFF', local: 'remark-1', kind: 'remark' },
    { local: 'lemma-1' },
  ];
  const papers = { '2401.00001': { objects }, '9912.00002': { licence: 'arxiv-1.0', objects: [THEOREM] } };
  await expect(arxiv(papers, { approvedBy: undefined })).rejects.toThrow('nobody has approved');
  expect(await arxiv(papers)).toMatchObject({
    sources: [{ papers: 2, mentions: 5, attached: 3, restated: 1, untagged: 1 }],
    clustering: { rows: 2, unattached: 1 },
  });
  const found = mentions();
  expect(found['2401.00001#AAAA']).toMatchObject({
    locator: '2401.00001v1#theorem-1',
    also: ['2401.00001v1#theorem-2'],
    msc: ['11-XX'],
  });
  expect(['CCCC', 'DDDD', 'EEEE'].map((tag) => found[`2401.00001#${tag}`].attached_to)).toEqual([
    'ax://paper/2401.00001#AAAA',
    'ax://paper/2401.00001#CCCC',
    'unknown',
  ]);
  expect(found['2401.00001#DDDD'].hash).toBeUndefined();
  expect(Object.keys(found['9912.00002#AAAA']).filter((key) => /name|text|label/.test(key))).toEqual([]);
  expect(JSON.stringify(filesOf(root))).not.toContain('two primes');
  expect(['T1', 'T2', 'T3', 'T4'].map((tier) => planUnderstanding(root, tier).jobs)).toEqual([2, 1, 2, 1]);

  expect(matchArxivNames(root).candidates).toMatchObject([
    { mention: 'ax://paper/2401.00001#AAAA', block: '11' },
  ]);
  expect(matchArxivNames(root, { msc: '20' }).candidates).toEqual([]);
  expect(filesOf(root)['reports/inventory-arxiv.md']).toContain(
    '| 1999 | 1 | 1 | 0 | 0 | 1 | 1 | 0 |\n| 2024 | 1 | 4 | 3 | 0 | 1 | 1 | 1 |',
  );

  const later = await arxiv({ '2401.00001': { objects: [...objects, { ...THEOREM, version: '2' }] } });
  expect(later.sources).toMatchObject([{ mentions: 1, retired: 3 }]);
  expect(mentions()['9912.00002#AAAA'].retired).toBeUndefined();
});

it('reads a paper in the Markdown form, and passes over a broken one with its line', async () => {
  const header =
    '---\nrecords:\n  - {tag: "0E12", kind: definition, paper: math/0003117, version: "1", local: d-1}\n---\n';
  const corpus = folderWith({
    'metadata/0003.jsonl': lines({
      id: 'math/0003117',
      msc_class: 'Primary 20D20; 05c15',
      versions: [{ version: 1, licence: 'cc-by-nc-sa' }],
    }),
    'analysis/objects/0003/math-0003117.md':
      `${header}<!-- d-1: body_md -->\nA text.\n<!-- end d-1 -->\n`.replaceAll('\n', '\r\n'),
    'analysis/objects/0004/math-0004001.md': header.replace('kind: definition, ', ''),
  });
  expect(readArxivPaper(corpus, 'math/0003117v1')).toMatchObject({
    ...{ class: 'share-alike-nc', msc: ['20D20', '05C15'] },
    items: [{ id: 'ax://paper/math/0003117#0E12', kind: 'definition', text: 'A text.' }],
  });
  expect(() => readArxivPaper(corpus, '../0003/math-0003117')).toThrow('has no objects of');
  const { sources } = await treeWith().run([{ source: 'arxiv', corpus }]);
  expect(sources).toMatchObject([
    { mentions: 1, problems: ['analysis/objects/0004/math-0004001.md:3: the object has no "kind"'] },
  ]);
});
