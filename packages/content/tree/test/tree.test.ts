import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesOf, folderWith } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { nodeFile, nodeText } from '../../../../fixtures/nodes.js';
import {
  draftNode,
  findNode,
  findRoot,
  formatTree,
  initTree,
  loadSchema,
  loadTree,
  readRegister,
} from '../src/index.js';

const places = (findings) => findings.map(({ path, line, rule }) => `${path}:${line} ${rule}`);

test('the root is found from any folder within, and only at the named one if so asked', () => {
  const root = folderWith(nodeFile('AAAAAA', 'topic'));
  expect(findRoot(join(root, 'nodes/AAA'))).toBe(root);
  expect(() => findRoot(join(root, 'nodes'), { upwards: false })).toThrow('there is no tree');
});

test('one bad file never stops the others', async () => {
  const root = folderWith({
    ...nodeFile('BBBBBB', 'topic'),
    ...nodeFile('~0000000a', 'topic'),
    'nodes/AAA/AAAAAA.md': nodeText('ZZZZZZ', 'topic'),
    'nodes/BB/BBBBBB.md': nodeText('BBBBBB', 'concept'),
    'nodes/CCC/CCCCCC.md': '---\ntag: [\n---\n',
    'nodes/DDD/DDDDDD.md': 'x'.repeat(2 << 20),
    'nodes/my notes.md': '',
    'nodes/README.md': '',
  });
  symlinkSync('.', join(root, 'nodes/loop'));
  const { nodes, findings } = await loadTree(root);
  expect([...nodes.values()].map(({ tag, kind }) => `${tag} ${kind}`)).toEqual([
    'AAAAAA topic',
    'BBBBBB topic',
    '~0000000a topic',
  ]);
  expect(places(findings)).toEqual([
    'nodes/BB/BBBBBB.md:1 T02',
    'nodes/CCC/CCCCCC.md:2 S01',
    'nodes/DDD/DDDDDD.md:1 S04',
    'nodes/loop:1 S01',
    'nodes/my notes.md:1 S01',
  ]);
});

test('loading stops at a signal', async () => {
  await expect(
    loadTree(folderWith(nodeFile('AAAAAA', 'topic')), { signal: AbortSignal.abort() }),
  ).rejects.toThrow('aborted');
});

test('aliases come from nodes and open records; a contested one names nothing', async () => {
  const tree = await loadTree(
    folderWith({
      ...nodeFile('7K3QX2M9R2', 'topic', { aliases: ['primes', 'both'] }),
      ...nodeFile('BBBBBB', 'topic', { aliases: ['both'] }),
      'registers/aliases.reg':
        '# alias tag from until\nkept BBBBBB 2026-01-01 -\nclosed BBBBBB 2026-01-01 2026-02-01\n',
    }),
  );
  expect(Object.fromEntries(tree.aliases)).toEqual({ kept: 'BBBBBB', primes: '7K3QX2M9R2' });
  expect(places(tree.findings)).toEqual(['nodes/7K3/7K3QX2M9R2.md:5 T02', 'nodes/BBB/BBBBBB.md:5 T02']);
  for (const name of ['primes', '7k3qx-2m9r2', 'm2://7K3QX2M9R2'])
    expect(findNode(tree, name).tag).toBe('7K3QX2M9R2');
  expect(() => findNode(tree, 'Rim')).toThrow(expect.objectContaining({ remedy: 'Did you mean "primes"?' }));
  expect(() => findNode(tree, '7K3XQ2M9R2')).toThrow(
    expect.objectContaining({ remedy: 'Did you mean "7K3QX2M9R2"?' }),
  );
});

test('a register may have a byte-order mark, tabs, blank lines and CRLF', () => {
  const root = folderWith({
    'registers/retired.reg': '\ufeff# tag\r\n\r\nAAAAAA\t2026-11-03\tsplit\t-\r\nBBBBBB  2026-11-03\r\n',
  });
  const { records, findings } = readRegister(root, 'retired');
  expect(records).toEqual([{ tag: 'AAAAAA', date: '2026-11-03', reason: 'split', successors: '', line: 3 }]);
  expect(places(findings)).toEqual(['registers/retired.reg:4 T05']);
});

test("the newest of a tree's schemas is used, and one newer than ours is refused", () => {
  const versionOf = (...names: string[]) =>
    loadSchema(folderWith(Object.fromEntries(names.map((name) => [`schema/node.${name}.json`, '{}']))))
      .version;
  expect([versionOf(), versionOf('v1'), versionOf('v1', 'v2')]).toEqual(['node.v2', 'node.v1', 'node.v2']);
  expect(() => versionOf('v2', 'v3')).toThrow('newer node format');
});

test('init overwrites nothing, and refuses a tree', () => {
  const root = folderWith({ 'README.md': 'mine', '.gitignore': '/build/\n*.log' });
  expect(initTree(root).kept).toEqual(['README.md']);
  expect(filesOf(root)).toMatchObject({
    'README.md': 'mine',
    '.gitignore': '/build/\n*.log\n/_site/\n.lake/\n',
  });
  expect(() => initTree(root)).toThrow('is a tree already');
});

test('a new tree keeps the bytes of its nodes and code in a clone that git gives CRLF', () => {
  const kept = { ...nodeFile('AAAAAA', 'topic'), 'compute/a/main.py': 'a\n', 'compute/a/data': 'b\r\n' };
  const [template, root, clone] = [folderWith(kept), folderWith({}), folderWith({})];
  initTree(root, { template });
  commitAll(root);
  git(root, 'clone', '--config', 'core.autocrlf=true', '.', clone);
  expect(filesOf(clone)).toMatchObject({ ...kept, 'README.md': expect.stringContaining('\r\n') });
});

describe('a draft', () => {
  const tree = () =>
    folderWith(nodeFile('AAAAAA', 'statement', { name: 'Euclid: primes', aliases: ['euclid'] }));

  test('is canonical, with tags for aliases', async () => {
    const root = tree();
    const { tag, path, missing } = await draftNode(root, 'proof', {
      proves: 'euclid',
      msc: ['11E05'],
      uses: [],
    });
    expect(missing).toEqual([]);
    expect(filesOf(root)[path]).toBe(
      `---\ntag: ${tag}\nkind: proof\nname: 'Proof of Euclid: primes'\nmsc: ["11E05"]\nproves: AAAAAA\n---\n\n## Proof\n`,
    );
  });

  test('may lack a required field, and says so', async () => {
    expect((await draftNode(tree(), 'definition')).missing).toMatchObject([
      { message: 'the node lacks "defines"' },
    ]);
  });

  test.each([
    [{ uses: ['eucild'] }, 'no node has the tag or alias'],
    [{ aliases: ['euclid'] }, 'already names AAAAAA'],
    [{ role: 'lemma' }, 'cannot have "role"'],
  ])('with %j is refused, and nothing is written', async (fields, message) => {
    const root = tree();
    await expect(draftNode(root, 'concept', fields)).rejects.toThrow(message);
    expect(Object.keys(filesOf(root))).toHaveLength(1);
  });
});

describe('formatting a tree', () => {
  const files = {
    ...nodeFile('AAAAAA', 'topic', { aliases: ['first'] }),
    ...nodeFile('BBBBBB', 'topic', { topics: ['first'] }),
    'nodes/CCC/CCCCCC.md': '---\r\nname: a\r\nname: b\r\n---\r\n',
    'nodes/DDD/DDDDDD.md': '---\nname:   "No kind"\n---\n',
  };

  test('leaves untouched what it cannot parse', async () => {
    const root = folderWith(files);
    const { changed, findings } = await formatTree(root);
    expect(changed).toEqual(['nodes/AAA/AAAAAA.md', 'nodes/BBB/BBBBBB.md', 'nodes/DDD/DDDDDD.md']);
    expect(places(findings)).toEqual(['nodes/CCC/CCCCCC.md:3 S01']);
    expect(filesOf(root)).toMatchObject({
      'nodes/BBB/BBBBBB.md': expect.stringContaining('topics: [AAAAAA]'),
      'nodes/CCC/CCCCCC.md': files['nodes/CCC/CCCCCC.md'],
    });
    expect((await formatTree(root)).changed).toEqual([]);
  });

  test('can only report, and on named paths alone', async () => {
    const root = folderWith(files);
    expect(await formatTree(root, { mode: 'check', paths: ['nodes/BBB'] })).toEqual({
      files: 1,
      changed: ['nodes/BBB/BBBBBB.md'],
      findings: [],
    });
    expect(filesOf(root)).toEqual(files);
    await expect(formatTree(root, { paths: ['..'] })).rejects.toThrow('outside the tree');
  });
});
