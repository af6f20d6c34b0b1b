import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../fixtures/folders.js';
import { readAnswers } from '../src/commands/verify/read-input.js';

it('reads answers as Windows saves them, and names the line of a fault', () => {
  const text = '\ufeff{\r\n  "a": 42,\r\n  "b": "n"\r\n}\r\n';
  const folder = folderWith({ 'good.json': text, 'bad.json': text.replace(',', '') });
  expect(readAnswers(join(folder, 'good.json'))).toEqual({ a: ['42'], b: ['n'] });
  expect(() => readAnswers(join(folder, 'bad.json'))).toThrow("bad.json:3: Expected ','");
});
