import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { adapterWith, lines, tarOf, treeFor } from './world.js';

const FILES = { 'é b/a.jsonl': lines({ id: '1' }), 'z.jsonl': lines({ id: '2' }), 'README.md': 'Not read' };
const fileWith = (name, bytes) => join(folderWith({ [name]: bytes }), name);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

test('a clone, and each archive that git makes of it, are one snapshot of one commit', async () => {
  const clone = folderWith(FILES);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.org', ...args], { cwd: clone });
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'All'],
  ])
    git(...args);
  const archives = [['tar'], ['tar.gz', '--prefix=top/'], ['zip'], ['zip', '--prefix=top/']].map(
    ([format, ...rest]) => fileWith('download', git('archive', `--format=${format}`, ...rest, 'HEAD')),
  );
  const results = [];
  for (const from of [clone, ...archives]) results.push(await treeFor().approved({ from }));
  expect(results[0].snapshot).toEqual({
    hash: expect.any(String),
    date: '2026-03-01',
    commit: `${git('rev-parse', 'HEAD')}`.trim(),
  });
  for (const result of results) expect(result).toEqual(results[0]);

  writeFiles(clone, { 'z.jsonl': lines({ id: '3' }) });
  expect((await treeFor().approved({ from: clone })).snapshot).not.toHaveProperty('commit');
});

test('one file is found by itself, compressed, or in its repository', async () => {
  const text = lines({ id: '1' });
  const places = [
    fileWith('any name', text),
    fileWith('a.gz', gzipSync(text)),
    folderWith({ 'data/a.jsonl': text, 'a.jsonl': 'another' }),
    folderWith({ 'a.jsonl': `\ufeff${text.replace('\n', '\r\n')}` }),
    fileWith('a.tgz', await tarOf({ 'top/data/a.jsonl': text })),
  ];
  for (const from of places) {
    const { approved, records } = treeFor(adapterWith({}, { reads: 'data/a.jsonl' }));
    await approved({ from });
    expect(records()).toMatchObject([{ id: '1', locator: 'data/a.jsonl:1' }]);
  }
});

test('a link in an archive is never made, so nothing is written through it', async () => {
  const outside = folderWith();
  const tar = await tarOf({
    link: { type: 'symlink', linkname: outside },
    'link/a.jsonl': lines({ id: '1' }),
  });
  await treeFor().approved({ from: fileWith('a.tgz', tar) });
  expect(existsSync(join(outside, 'a.jsonl'))).toBe(false);
});

const ZEROS = Buffer.alloc(64 << 20);

test.each([
  ['leaves its folder', () => tarOf({ 'top/../../a.txt': 'x' })],
  ['leaves its folder', () => tarOf({ '/a.jsonl': 'x' })],
  ['leaves its folder', () => zipOf({ '..\\a.jsonl': 'x' })],
  ['expands over 200 times', () => tarOf({ 'unread.txt': ZEROS })],
  ['expands over 200 times', () => gzipSync(ZEROS)],
  ['expands over 200 times', () => zipSync({ 'a.jsonl': ZEROS }, { level: 1 })],
  ['is cut short', async () => (await tarOf(FILES)).subarray(0, -20)],
  ['is cut short', async () => (await tarOf({ 'a.jsonl': 'x' }, { gzip: false })).subarray(0, 1024)],
  [
    'is cut short',
    async () => (await tarOf({ 'a.jsonl': 'x'.repeat(5000) }, { gzip: false })).subarray(0, 2000),
  ],
  ['is cut short', () => zipOf(FILES).subarray(0, -30)],
  ['is cut short', () => gzipSync(lines({ id: '1' })).subarray(0, -6)],
])('an archive is refused: %s', async (message, make) => {
  const from = fileWith('a.jsonl.gz', await make());
  await expect(treeFor().approved({ from })).rejects.toMatchObject({
    code: 'refused',
    message: expect.stringMatching(new RegExp(`a.jsonl.gz.*${message}`)),
  });
});
