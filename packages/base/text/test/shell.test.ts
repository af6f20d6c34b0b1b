import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shellWord } from '../src/index.js';

test('a shell reads each word back as it was, and a plain one is left alone', () => {
  const words = ['plain/a.b', "Nat.succ'", 'two words', '$HOME', '~3fa94c01', '*', 'a\nb', '«x»', ''];
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${words.map(shellWord).join(' ')}`]);
  expect(printed.toString().split('\0').slice(0, -1)).toEqual(words);
  expect(shellWord('plain/a.b')).toBe('plain/a.b');
});
