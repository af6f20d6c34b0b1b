import { readTextIfPresent } from '@m2/files';

export const STOCK_PHRASES_PATH = 'manifests/stock-phrases.txt';

/** The tree's own phrases that the copy check does not count: one on each line, and `#` starts a comment. */
export function readStockPhrases(root: string): string[] {
  const lines = readTextIfPresent(root, STOCK_PHRASES_PATH, 4 << 20)?.split('\n') ?? [];
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
}
