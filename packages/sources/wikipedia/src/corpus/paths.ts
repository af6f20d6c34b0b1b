import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createFileAtomic, walkFiles } from '@m2/files';

const PLANES = {
  wikitext: 'content/wikitext',
  markdown: 'content/markdown',
  objects: 'analysis/objects',
  census: 'analysis/census',
  metadata: 'metadata',
  pointers: 'work/pointers',
};
const PAGES_IN_A_SHARD = 10_000;

const shardOf = (page: number) => String(Math.floor(page / PAGES_IN_A_SHARD)).padStart(4, '0');

/** From the root of the corpus, as all paths here. */
export const pagePath = (plane: keyof typeof PLANES, page: number) =>
  `${PLANES[plane]}/${shardOf(page)}/${page}.${plane === 'wikitext' ? 'wiki' : 'md'}`;

export const parsoidPath = (page: number, revision: number) =>
  `work/parsoid/${shardOf(page)}/${page}-r${revision}.html`;

export const manifestPath = (name: string) => `manifests/wikipedia/${name}`;

export const exists = (root: string, path: string) => existsSync(join(root, path));

/** The pages that have a file in a plane, in order. */
export function pagesIn(root: string, plane: keyof typeof PLANES): number[] {
  return walkFiles(root, PLANES[plane])
    .files.map((path) => ({ path, page: Number(/(\d+)\.\w+$/.exec(path)?.[1]) }))
    .filter(({ path, page }) => path === pagePath(plane, page))
    .map(({ page }) => page)
    .sort((a, b) => a - b);
}

/** The folder of what is fetched or derived, and never committed. */
export function makeWorkFolder(root: string): string {
  createFileAtomic(join(root, 'work/.gitignore'), '*\n');
  return join(root, 'work');
}
