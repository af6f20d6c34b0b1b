import { normalTitle } from '@m2/mediawiki';
import { isRecord } from '@m2/text';
import { fault } from '../corpus/text-files.js';
import { readManifest } from '../tables/read.js';
import type { Store, StoredArticle } from './store.js';

const ROOTS = [
  'Algebra',
  'Applied mathematics',
  'Combinatorics',
  'Conjectures',
  'Fields of mathematics',
  'Geometry',
  'Mathematical analysis',
  'Mathematical logic',
  'Mathematical theorems',
  'Mathematics',
  'Number theory',
  'Probability theory',
  'Topology',
];
/** Under these the tree leaves mathematics for people, places and things. */
const STOP = [
  'mathematicians',
  'geometers',
  'algebraists',
  'theorists',
  'topologists',
  'logicians',
  'analysts',
  'combinatorialists',
  'education',
  'journals',
  'books',
  'software',
  'awards',
  'organizations',
  'culture',
  'stubs',
];
const DEPTH = 4;

interface Tree {
  readonly roots: readonly string[];
  readonly stop: readonly string[];
  readonly depth: number;
}

export function readCategoryTree(root: string): Tree {
  const { path, value, lineOf } = readManifest(root, 'categories.yaml');
  const remedy = 'It may hold "roots" and "stop", which are lists of names, and "depth", a number.';
  const given = value ?? {};
  if (!isRecord(given)) throw fault(path, 1, 'this is no mapping', remedy);
  for (const [key, each] of Object.entries(given)) {
    const isNames =
      (key === 'roots' || key === 'stop') &&
      Array.isArray(each) &&
      each.every((name) => typeof name === 'string');
    if (key === 'depth' ? !Number.isInteger(each) : !isNames)
      throw fault(path, lineOf(key), `"${key}" is not valid here`, remedy);
  }
  return { roots: ROOTS, stop: STOP, depth: DEPTH, ...given };
}

/** The articles under the roots, each first at its least depth. Categories form cycles, which are walked once. */
export function* walkCategories(
  store: Store,
  { roots, stop, depth }: Tree,
): Generator<[StoredArticle, number]> {
  const depths = new Map(roots.map((name) => [normalTitle(name.replace(/^category:/i, '')), 0]));
  const stops = stop.map((words) => ` ${words.toLowerCase()} `);
  for (const [category, at] of depths) {
    for (const article of store.members(category)) yield [article, at];
    for (const child of at < depth ? store.subcategories(category) : [])
      if (!depths.has(child) && !stops.some((words) => ` ${child.toLowerCase()} `.includes(words)))
        depths.set(child, at + 1);
  }
}
