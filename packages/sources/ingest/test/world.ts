import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { folderWith } from '../../../../fixtures/folders.js';
import { readSourceRecords } from '../../../content/records/src/index.js';
import { ingestSource } from '../src/index.js';

/** Reads each line of each `.jsonl` file as an item. */
export function adapterWith(source = {}, own = {}) {
  return {
    source: {
      ...{
        id: 'book',
        name: 'A Book',
        kind: 'textbook',
        home: 'https://example.org/book',
        licence: 'CC-BY-4.0',
      },
      ...{
        licenceAt: 'https://example.org/licence',
        authored: 'human',
        channel: 'git',
        attribution: 'A Book, CC BY 4.0',
      },
      ...source,
    },
    name: 'lines/1',
    url: '',
    reads: (path) => path.endsWith('.jsonl'),
    *read(snapshot) {
      for (const path of snapshot.files) {
        for (const [index, line] of [...snapshot.lines(path)].entries()) {
          if (!line.endsWith('}')) snapshot.refuse(path, index + 1, 'the file is cut short');
          yield { kind: 'statement', locator: `${path}:${index + 1}`, ...JSON.parse(line) };
        }
      }
    },
    ...own,
  };
}

export const lines = (...items) => items.map((item) => `${JSON.stringify(item)}\n`).join('');

export function treeFor(adapter = adapterWith(), files = {}) {
  const [root, cacheDir] = [folderWith({ 'nodes/.keep': '', ...files }), folderWith()];
  const pace = { pauseMs: 0, backoffMs: 1 };
  const run = (options) =>
    ingestSource(root, 'book', { adapters: [adapter], cacheDir, pace, today: '2026-03-01', ...options });
  return {
    root,
    run,
    approved: (options) => run({ approvedBy: 'github:tester', ...options }),
    records: () => Array.from(readSourceRecords(root, 'book'), ({ value }) => value),
  };
}

export async function tarOf(entries, { gzip = true } = {}) {
  const tar = pack();
  for (const [name, content] of Object.entries(entries))
    if (typeof content === 'object' && 'type' in content) tar.entry({ name, ...content });
    else tar.entry({ name }, content);
  tar.finalize();
  const chunks = [];
  for await (const chunk of tar) chunks.push(chunk);
  return gzip ? gzipSync(Buffer.concat(chunks)) : Buffer.concat(chunks);
}
