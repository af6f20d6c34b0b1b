import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { openTextWriter, readLines } from '../src/index.js';

const linesOf = (content) => [...readLines(folderWith({ 'a.txt': content }), 'a.txt')];

test('lines read alike with a byte-order mark, CRLF and no last line end', () => {
  for (const text of ['é\n\nb\n', '\ufeffé\r\n\r\nb']) expect(linesOf(text)).toEqual(['é', '', 'b']);
  expect(linesOf('')).toEqual([]);
});

test('what is written in small pieces is read back across chunks', () => {
  const lines = Array.from({ length: 3000 }, (_, index) => 'ℝ'.repeat(index === 7 ? 99_999 : index % 90));
  const root = folderWith();
  const writer = openTextWriter(join(root, 'a.txt'));
  for (const line of lines) writer.write(`${line}\r\n`);
  writer.close();
  expect([...readLines(root, 'a.txt')]).toEqual(lines);
});

test('a byte that is not UTF-8 is refused with its line', () => {
  const bytes = Buffer.concat([Buffer.from('line\n'.repeat(20_000)), Buffer.of(0xe9, 10)]);
  expect(() => linesOf(bytes)).toThrow('a.txt:20001: the byte 0xE9 is not valid UTF-8');
});
