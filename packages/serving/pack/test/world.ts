import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { filesOf, folderWith } from '../../../../fixtures/folders.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { packVolume } from '../src/index.js';

const EXAMPLE = fileURLToPath(new URL('../../../../examples/number-theory', import.meta.url));
const TWO_BOOKS = [1, 2].map((number) => ({ book: `isbn:${number}`, locator: `Theorem ${number}` }));

/** A theorem whose proof uses a lemma, which uses a definition. */
export const SMALL = {
  ...nodeFile('CCCCCC', 'concept', { name: 'Evenness' }),
  ...nodeFile('DDDDDD', 'definition', { name: 'Even', defines: 'CCCCCC' }),
  ...nodeFile('MMMMMM', 'statement', { name: 'Sums', role: 'lemma', uses: ['CCCCCC'], sources: TWO_BOOKS }),
  ...nodeFile('AAAAAA', 'statement', { name: 'Squares', aliases: ['squares'], uses: ['DDDDDD'] }),
  ...nodeFile('PPPPPP', 'proof', { proves: 'AAAAAA', uses: ['MMMMMM'] }),
};

export function volumeFile(fields = {}) {
  const all = {
    id: 'v',
    title: 'A book',
    editors: ['github:one'],
    kind: 'notes',
    targets: ['AAAAAA'],
    ...fields,
  };
  return {
    'volumes/v.yaml': Object.entries(all)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
      .join(''),
  };
}

export const outlineOf = (...sections) => [
  {
    id: 'one',
    title: 'One',
    sections: sections.map((nodes, index) => ({ title: `Part ${index + 1}`, nodes })),
  },
];

export const treeWith = (volume = {}, files = {}) =>
  folderWith({ ...SMALL, ...volumeFile(volume), ...files });
export const editionIn = (root, id = 'v') => filesOf(join(root, 'build/volumes', id));
export const lockIn = (root, id = 'v') => parse(readFileSync(join(root, `volumes/${id}.lock`), 'utf8'));

/** Packs the small tree with these changes. `order` has each node of the lock, with its label and number. */
export async function packed(volume = {}, files = {}) {
  const root = treeWith(volume, files);
  const report = await packVolume(root, 'v');
  if (report.findings.length > 0) throw new Error(report.findings.map(({ message }) => message).join('\n'));
  const order = lockIn(root).nodes.map(({ node, label, number }) =>
    [node.slice(0, 6), label, number].filter(Boolean).join(' '),
  );
  const edition = editionIn(root);
  return { root, report, order, edition, page: edition['index.html'] };
}

/** A copy of the example, without what a build may have left in it. */
export function exampleCopy() {
  const folders = ['nodes', 'macros', 'volumes', 'registers'];
  const entries = folders.flatMap((folder) =>
    Object.entries(filesOf(join(EXAMPLE, folder))).map(([path, text]) => [`${folder}/${path}`, text]),
  );
  return folderWith(Object.fromEntries(entries));
}
