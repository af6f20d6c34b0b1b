import { createHash } from 'node:crypto';
import { drawTag } from '@m2/tag';
import { listNodeFiles, readRegister } from '@m2/tree';

/**
 * Draws the ids of new rows. An id follows from the row's first mention, so that two branches which import the
 * same item give it the same id. It is never one of `rows`, nor a tag, live or retired.
 */
export function rowIdDrawer(root: string, rows: Iterable<string>): (mention: string) => string {
  const taken = new Set(rows);
  for (const { id } of listNodeFiles(root).files) taken.add(id);
  for (const name of ['tags', 'retired'] as const)
    for (const { tag } of readRegister(root, name).records) taken.add(tag);
  const isTaken = (id: string) => taken.has(id);
  return (mention) => {
    let attempt = 0;
    const random = (count: number) =>
      createHash('sha256').update(`${attempt++} ${mention}`).digest().subarray(0, count);
    const id = drawTag({ isTaken, random });
    taken.add(id);
    return id;
  };
}
