import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { parseNode } from '../../../content/node/src/index.js';
import { readLogs } from '../../../content/prov/src/index.js';
import { adoptRecord } from '../src/index.js';
import { adapterWith, lines, treeFor } from './world.js';

const LEMMA = {
  ...{
    id: 'a:1',
    type: 'lemma',
    title: 'Squares',
    msc: ['11', '11A07'],
    url: 'https://example.org/a',
    authors: ['The Book team'],
  },
  ids: { wikidata: ['Q1'], oeis: ['A000001', 'A000002'], lean: ['sq'] },
  format: 'latex',
  text: '\\section{Aim} A \\emph{square} $x^2$ is, by \\ref{sign}, not negative. % soon\n\\input{../secret}',
};

async function adopting(source, ...items) {
  const { root, approved } = treeFor(adapterWith(source));
  await approved({ from: folderWith({ 'a.jsonl': lines(...items) }) });
  return async (name, options = {}) => {
    const made = await adoptRecord(root, name, { author: { human: 'github:tester' }, ...options });
    return {
      ...made,
      root,
      node: parseNode(readFileSync(join(root, made.path), 'utf8'), { path: made.path }),
    };
  };
}

test('an open record gives its text as Markdown, with its credit and its crosswalk', async () => {
  const adopt = await adopting({ licence: 'CC-BY-SA-4.0' }, LEMMA);
  const { node, text, root } = await adopt('book:a:1');
  expect(text).toBe('copied');
  expect(node.body).toContain('## Statement\n\n**Aim**\n\nA *square* $x^2$ is, by sign, not negative.');
  expect(node.fields).toMatchObject({
    kind: 'statement',
    role: 'lemma',
    name: 'Squares',
    msc: ['11-XX', '11A07'],
  });
  expect(node.fields.same_as).toEqual({ wikidata: 'Q1' });
  expect(node.fields.sources).toEqual([
    {
      ...{ url: 'https://example.org/a', locator: 'a.jsonl:1', note: 'By The Book team. A Book, CC BY 4.0' },
      ...{ mention: 'm2://rec/book/a:1', sections: ['Statement'], licence: 'CC-BY-SA-4.0' },
    },
  ]);
  expect(JSON.stringify(readLogs(root).get(node.tag))).toContain('github:tester');
  await expect(adopt('m2://rec/book/a:1')).rejects.toThrow(
    `the node ${node.tag} stands for book:a:1 already`,
  );
});

test('a record that a node states exactly gets no second node, and a fresh clone is told what to import', async () => {
  const adopt = await adopting({}, ...['a', 'b', 'c'].map((id) => ({ ...LEMMA, id })));
  const { root } = await adopt('book:a');
  const aligned = Object.entries({ b: 'exact', c: 'weaker' }).map(([id, match]) => ({
    record: `m2://rec/book/${id}`,
    match,
  }));
  writeFiles(root, nodeFile('AAAAAA', 'statement', { aligned }));
  await expect(adopt('book:b')).rejects.toThrow('the node AAAAAA stands for book:b already');
  expect((await adopt('book:c')).kind).toBe('statement');
  rmSync(join(root, 'build'), { recursive: true });
  await expect(adopt('book:b')).rejects.toMatchObject({
    remedy: expect.stringContaining('m2 ingest book --snapshot recorded'),
  });
});

test('a closed record gives no text', async () => {
  const { node, text } = await (await adopting({ licence: 'GFDL-1.2-only' }, LEMMA))('book:a:1');
  expect([text, node.body.trim()]).toEqual(['withheld', '## Statement']);
  expect(node.fields.sources[0]).not.toHaveProperty('sections');
});

test('a definition becomes a concept unless it is given one, and a paper needs a kind', async () => {
  const items = [
    { id: 'd', kind: 'definition' },
    { id: 'e', kind: 'definition' },
    { id: 'p', kind: 'paper' },
  ];
  const adopt = await adopting({}, ...items);
  const concept = await adopt('book:d');
  expect(concept.kind).toBe('concept');
  expect((await adopt('book:e', { defines: concept.tag })).node.fields).toMatchObject({
    kind: 'definition',
    defines: concept.tag,
  });
  await expect(adopt('book:p')).rejects.toThrow('is a paper');
  expect((await adopt('book:p', { kind: 'conjecture' })).kind).toBe('conjecture');
  await expect(adopt('book:q')).rejects.toThrow('book has no record "q"');
  await expect(adopt('other:q')).rejects.toThrow('no records of other');
});
