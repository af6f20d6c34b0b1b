import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { checkFile } from '../src/index.js';

describeWith('bubblewrap', 'checking a file', () => {
  test('runs a module that no lab has yet', async () => {
    const program = { name: 'long', title: 'T', goal: 'G', format: 'F', unit: 'letters', direction: 'more' };
    const home = folderWith({
      'long.js': `export const program = ${JSON.stringify(program)}, check = (text) => text.trim().length;`,
      'word.txt': 'four\n',
    });
    const { checked } = await checkFile({
      home,
      program: join(home, 'long.js'),
      file: join(home, 'word.txt'),
    });
    expect(checked).toEqual({ valid: true, score: 4 });
  });

  test('names the line of a module that is not UTF-8', async () => {
    const home = folderWith({ 'OLD.JS': Buffer.from('\n// é', 'latin1') });
    await expect(checkFile({ home, program: join(home, 'OLD.JS'), file: '' })).rejects.toThrow(
      'OLD.JS:2: the byte 0xE9',
    );
  });
});
