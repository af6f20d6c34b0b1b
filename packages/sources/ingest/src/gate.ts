import { printsOf } from '@m2/copycheck';
import {
  accessOf,
  isShareAlike,
  type Mention,
  recordUri,
  type SourceDocument,
  type SourceRecord,
} from '@m2/records';
import type { Item } from './adapter.js';

/** The licence gate: text passes only where its class is open, and otherwise leaves its fingerprints. */
export function recordOf(item: Item, source: SourceDocument): SourceRecord {
  const access = accessOf(source, item.licence);
  const text = item.text?.trim() ?? '';
  const isKept = access.class === 'open' && text !== '';
  const title = oneLine(item.title);
  return withoutEmpty({
    id: item.id,
    kind: item.kind,
    type: item.type,
    title,
    aliases: distinct(item.aliases?.map(oneLine).filter((alias) => alias !== title)),
    locator: item.locator,
    url: item.url,
    authors: distinct(item.authors?.map(oneLine)),
    date: item.date,
    msc: distinct(item.msc),
    ids: bySystem(item.ids),
    related: bySystem(item.related),
    refs: distinct(item.refs?.filter((id) => id !== item.id)),
    proves: item.proves,
    type_hash: item.type_hash,
    extra: item.extra && withoutEmpty(item.extra),
    ...access,
    ...(isKept ? { text, format: item.format ?? 'plain' } : { prints: text && printsOf(text, item.format) }),
  }) as SourceRecord;
}

/** Mentions are published as CC0 data, so share-alike text stays out of them too. */
export function mentionOf(
  record: SourceRecord,
  {
    source,
    snapshot,
    commit,
    adapter,
  }: { source: SourceDocument; snapshot: string; commit: string | undefined; adapter: string },
): Mention {
  const isLibrary = source.kind === 'library';
  return withoutEmpty({
    id: recordUri(source.id, record.id),
    source: source.id,
    snapshot,
    locator: record.locator ?? record.url,
    native_id: record.id,
    kind: record.kind,
    type: record.type,
    name: record.title,
    aliases: record.aliases,
    text: isShareAlike(record.licence) ? undefined : record.text,
    msc: record.msc,
    ids: record.ids,
    related: record.related,
    class: record.class,
    licence: isLibrary || source.per_item_licence ? record.licence : undefined,
    by: adapter,
    ...(isLibrary && { pin: commit ?? snapshot, intake: source.intake, authored: source.authored }),
    type_hash: record.type_hash,
    attached_to: record.proves && recordUri(source.id, record.proves),
  }) as Mention;
}

function oneLine(text: string | undefined): string {
  return text?.replace(/[\s\p{Cc}]+/gu, ' ').trim() ?? '';
}

function distinct(texts: readonly string[] | undefined): string[] | undefined {
  return texts && [...new Set(texts)].filter(Boolean);
}

function bySystem(ids: Item['ids']): Item['ids'] {
  return (
    ids &&
    withoutEmpty(
      Object.fromEntries(
        Object.keys(ids)
          .sort()
          .map((system) => [system, distinct(ids[system]) ?? []]),
      ),
    )
  );
}

function withoutEmpty<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const key in fields) {
    const value = fields[key];
    const isEmpty =
      value === undefined ||
      value === null ||
      value === '' ||
      (typeof value === 'object' && Object.keys(value).length === 0);
    if (!isEmpty) kept[key] = value;
  }
  return kept as Fields;
}
