import { writeIfChanged } from '../files.js';

const VERSION = 1;

/** Keeps a measurement in the tree, and returns its path. */
export function writeInventoryReport(
  root: string,
  name: 'clustering' | 'recall' | 'index',
  data: object,
): string {
  const path = `reports/inventory/${name}.json`;
  writeIfChanged(root, path, `${JSON.stringify({ version: VERSION, ...data }, null, 2)}\n`);
  return path;
}
