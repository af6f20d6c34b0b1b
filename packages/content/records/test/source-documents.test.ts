import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { readSources } from '../src/index.js';

test.each([
  ['    licence_read: {on: 31/01/2024}', ':2: the date "31/01/2024" of a is not YYYY-MM-DD'],
  ['    snapshots: [{date: 2024-1-31}]', ':2: the date "2024-1-31" of a is not YYYY-MM-DD'],
  ['<<<<<<< HEAD', ':3: this is not valid YAML: it holds an unresolved merge conflict'],
])('a source with the line %j is refused', (line, message) => {
  const root = folderWith({ 'manifests/sources.yaml': `sources:\n  - id: a\n${line}\n` });
  expect(() => readSources(root)).toThrow(message);
});
