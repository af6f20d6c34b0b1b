import { M2Error } from '@m2/diagnostics';
import type { Item, Snapshot } from '@m2/ingest';

/** Reads a file that the source can do without. If it is refused, that is reported, and it gives nothing. */
export function unlessRefused<Result>(
  snapshot: Snapshot,
  path: string,
  read: () => Result,
): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof M2Error)) throw error;
    const [finding] = error.findings;
    const [, line = '1', message = error.message] = error.message.startsWith(`${path}:`)
      ? (/^:(?:(\d+):)? *(.*)$/s.exec(error.message.slice(path.length)) ?? [])
      : [];
    snapshot.report(path, finding?.line ?? Number(line), finding?.message ?? message);
    return undefined;
  }
}

/** The items of each file, whole or not at all. */
export function* itemsOfEach(
  snapshot: Snapshot,
  paths: readonly string[],
  itemsIn: (snapshot: Snapshot, path: string) => Iterable<Item>,
): Generator<Item> {
  for (const path of paths) yield* unlessRefused(snapshot, path, () => [...itemsIn(snapshot, path)]) ?? [];
}
