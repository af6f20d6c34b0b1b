import { hash } from 'node:crypto';
import { readLines, walkFiles } from '@m2/files';
import { drawTag } from '@m2/tag';
import { listNodeFiles, readRegister } from '@m2/tree';

/**
 * Draws the ids of new rows. An id follows from the row's first mention, so that two branches which import the
 * same item give it the same id. It is never one of `rows`, nor a registered one, nor a tag, live or retired.
 */
export function rowIdDrawer(root: string, rows: Iterable<string>): (mention: string) => string {
  let known: Set<string> | undefined;
  return (mention) => {
    known ??= idsInUse(root, rows);
    const taken = known;
    let attempt = 0;
    const random = (count: number) => hash('sha256', `${attempt++} ${mention}`, 'buffer').subarray(0, count);
    const id = drawTag({ isTaken: (each) => taken.has(each), random });
    taken.add(id);
    return id;
  };
}

function idsInUse(root: string, rows: Iterable<string>): Set<string> {
  const ids = new Set(rows);
  for (const path of walkFiles(root, 'registers/inventory').files)
    for (const line of readLines(root, path)) ids.add(line.slice(0, 10));
  for (const { id } of listNodeFiles(root).files) ids.add(id);
  for (const name of ['tags', 'retired'] as const)
    for (const { tag } of readRegister(root, name).records) ids.add(tag);
  return ids;
}
