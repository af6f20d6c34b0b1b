import { setImmediate } from 'node:timers/promises';
import { parseMsc } from '@m2/msc';
import { type Mention, mentionFiles, readMentions } from '@m2/records';
import type { WorkOptions } from '@m2/tree';
import { type Origin, originFinder } from '../sources.js';

/** The little of a mention that clustering needs. A million are held at once, so equal values are shared. */
export interface Entry {
  readonly index: number;
  readonly id: string;
  readonly origin: Origin;
  readonly nativeId: string | undefined;
  readonly kind: string;
  readonly name: string | undefined;
  readonly msc: readonly string[] | undefined;
  /** Each is `SYSTEM:ID`. */
  readonly ids: readonly string[] | undefined;
  readonly related: readonly string[] | undefined;
  readonly hash: string | undefined;
  readonly typeHash: string | undefined;
  readonly attachedTo: string | undefined;
  readonly isRetired: boolean;
}

export interface Entries {
  /** In the order of their files, which depends on their ids alone. */
  readonly all: readonly Entry[];
  readonly byId: ReadonlyMap<string, Entry>;
}

const FILES_BETWEEN_PAUSES = 256;

export async function readEntries(
  root: string,
  { signal, onProgress, onMention }: WorkOptions & { readonly onMention?: (mention: Mention) => void } = {},
): Promise<Entries> {
  const originOf = originFinder(root);
  const [all, byId] = [[] as Entry[], new Map<string, Entry>()];
  const codes = new Map<string, string[]>();
  const shared = (msc: readonly string[]) => {
    const key = msc.join();
    const known = codes.get(key) ?? msc.flatMap((code) => parseMsc(code) ?? []);
    codes.set(key, known);
    return known;
  };
  const files = mentionFiles(root);
  for (let done = 0; done < files.length; done += FILES_BETWEEN_PAUSES) {
    onProgress?.(done, files.length);
    await setImmediate();
    signal?.throwIfAborted();
    for (const { value: mention } of readMentions(root, files.slice(done, done + FILES_BETWEEN_PAUSES))) {
      onMention?.(mention);
      // An item of an arXiv paper has one id, whichever importer found it.
      const twin = byId.get(mention.id);
      if (twin && (!twin.isRetired || mention.retired)) continue;
      const entry: Entry = {
        index: twin?.index ?? all.length,
        id: mention.id,
        origin: originOf(mention),
        nativeId: mention.native_id,
        kind: mention.kind,
        name: mention.name,
        msc: mention.msc && shared(mention.msc),
        ids: keysOf(mention.ids),
        related: keysOf(mention.related),
        hash: mention.hash,
        typeHash: mention.type_hash,
        attachedTo: mention.attached_to,
        isRetired: mention.retired === true,
      };
      all[entry.index] = entry;
      byId.set(entry.id, entry);
    }
  }
  return { all, byId };
}

/** Whether it can found a row, and join two. */
export function isItem({ attachedTo, origin }: Entry): boolean {
  return attachedTo === undefined && origin.role !== 'model';
}

/** Its own id, as others name it. */
export function ownKeyOf({ origin, nativeId }: Entry): string | undefined {
  return nativeId === undefined ? undefined : keyOf(origin.system, nativeId);
}

function keyOf(system: string, id: string): string {
  return `${system}:${system === 'doi' ? id.toLowerCase() : id}`;
}

function keysOf(ids: Mention['ids']): string[] | undefined {
  return ids && Object.entries(ids).flatMap(([system, each]) => each.map((id) => keyOf(system, id)));
}
