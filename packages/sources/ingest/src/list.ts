import {
  type AccessClass,
  accessOf,
  classOfLicence,
  licenceOf,
  readIngestManifest,
  readSources,
  type SourceDocument,
  sourcesWithRecords,
} from '@m2/records';
import { compareBytes } from '@m2/text';
import type { Adapter } from './adapter.js';

export interface SourceState {
  readonly id: string;
  readonly name: string;
  readonly adapter: string | undefined;
  readonly licence: string;
  readonly class: AccessClass;
  /** `known`: the tree has no document of it. `recorded`: it was imported, but its records are not on this machine. */
  readonly state: 'known' | 'drafted' | 'approved' | 'recorded' | 'imported';
  readonly records: number | undefined;
}

/** Every source that has an adapter or a document. Outside a tree, give no `root`. */
export function listSources(root: string | undefined, adapters: readonly Adapter[]): SourceState[] {
  const documents = root ? readSources(root) : new Map<string, SourceDocument>();
  const here = root ? sourcesWithRecords(root) : [];
  const own = [...documents.values()].map((document): SourceState => {
    const { id, name, approved_by } = document;
    const records = root ? readIngestManifest(root, id)?.records : undefined;
    const state =
      records === undefined
        ? approved_by
          ? 'approved'
          : 'drafted'
        : here.includes(id)
          ? 'imported'
          : 'recorded';
    return {
      id,
      name,
      adapter: adapterOf(id, document, adapters)?.name,
      ...accessOf(document, licenceOf(document)),
      state,
      records,
    };
  });
  const others = adapters
    .filter(({ source }) => !documents.has(source.id))
    .map(({ name: adapter, source }): SourceState => {
      const licence = source.election ?? source.licence;
      return {
        id: source.id,
        name: source.name,
        adapter,
        licence,
        class: classOfLicence(licence),
        state: 'known',
        records: undefined,
      };
    });
  return [...own, ...others].sort((a, b) => compareBytes(a.id, b.id));
}

/** A tree's own source borrows the adapter that its document names, but not that adapter's address. */
export function adapterOf(
  id: string,
  document: SourceDocument | undefined,
  adapters: readonly Adapter[],
): Adapter | undefined {
  const own = adapters.find(({ source }) => source.id === id);
  const borrowed = adapters.find(({ name }) => name.split('/')[0] === document?.adapter.split('/')[0]);
  return own ?? (borrowed && { ...borrowed, url: '' });
}
