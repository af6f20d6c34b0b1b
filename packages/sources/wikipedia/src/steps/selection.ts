import { M2Error } from '@m2/diagnostics';
import { inReadingOrder, readScope } from '../corpus/manifests.js';

export interface Selection {
  /** Only these pages. */
  readonly pages?: readonly number[] | undefined;
  /** Only so many, from the start of the reading order. */
  readonly limit?: number | undefined;
}

/** Some of `all`, in reading order. Those outside the scope list come last. `where` names `all` in an error. */
export function selected(
  root: string,
  all: readonly number[],
  { pages = [], limit }: Selection,
  where: string,
): number[] {
  const known = new Set(all);
  const stranger = pages.find((page) => !known.has(page));
  if (stranger !== undefined)
    throw new M2Error('not_found', `page ${stranger} is not in ${where}`, { remedy: 'Check the id.' });
  const wanted = pages.length > 0 ? new Set(pages) : known;
  const ordered = inReadingOrder(root, readScope(root) ?? []).map(({ page }) => page);
  return [...new Set([...ordered, ...all])].filter((page) => wanted.has(page)).slice(0, limit);
}
