import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import {
  classOfLicence,
  licenceOf,
  readSources,
  SOURCES_PATH,
  type SourceDocument,
  type SourceSnapshot,
} from '@m2/records';
import { type Document, isMap, isSeq, parseDocument, type YAMLMap } from 'yaml';
import type { Adapter } from './adapter.js';

const MAX_BYTES = 16 << 20;
const HEADER = "# The tree's outside sources. A person reads the licence of each, and approves it.\n";

/** The source's document. One that is missing is drafted from the adapter, and approved by nobody. */
export function draftedDocument(root: string, id: string, adapter: Adapter): SourceDocument {
  const known = readSources(root).get(id);
  if (known) return known;
  const { id: _id, name, kind, home, licence, election, licenceAt, attribution, ...rest } = adapter.source;
  const access = classOfLicence(licenceOf({ licence, election: election ?? '' }));
  const terms = { name, kind, home, licence, election, class: access, licence_read: { at: licenceAt } };
  return edit(root, id, (entry, document) => {
    for (const [key, value] of Object.entries({ ...terms, ...rest, attribution, adapter: adapter.name }))
      if (value !== undefined) entry.set(key, document.createNode(value));
  });
}

/** Records that a person has read the licence today, and stands for the document. */
export function approveDocument(
  root: string,
  source: SourceDocument,
  person: string,
  today: string,
): SourceDocument {
  return edit(root, source.id, (entry, document) => {
    // The older snapshots were taken under the older reading.
    const snapshots = entry.get('snapshots', true);
    for (const snapshot of isSeq(snapshots) && source.licence_read.on && source.licence_read.on !== today
      ? snapshots.items
      : [])
      if (isMap(snapshot) && !snapshot.has('licence_read'))
        snapshot.set('licence_read', document.createNode(source.licence_read));
    entry.set(
      'licence_read',
      document.createNode({ at: source.licence_read.at || source.home, on: today, by: person }),
    );
    entry.set('approved_by', person);
  });
}

export function recordSnapshot(
  root: string,
  source: SourceDocument,
  adapter: Adapter,
  snapshot: SourceSnapshot,
): void {
  const isKnown = source.snapshots.some(({ hash }) => hash === snapshot.hash);
  if (isKnown && source.adapter === adapter.name) return;
  edit(root, source.id, (entry, document) => {
    entry.set('adapter', adapter.name);
    if (!isSeq(entry.get('snapshots', true))) entry.set('snapshots', document.createNode([]));
    if (!isKnown) entry.addIn(['snapshots'], document.createNode(snapshot));
  });
}

/** Comments and the other entries stay as they are. */
function edit(
  root: string,
  id: string,
  change: (entry: YAMLMap, document: Document) => void,
): SourceDocument {
  const index = [...readSources(root).keys()].indexOf(id);
  const text = readTextIfPresent(root, SOURCES_PATH, MAX_BYTES) ?? HEADER;
  // With no other types than text, a hash or a date is written back as it was read.
  const document: Document = parseDocument(text, { schema: 'failsafe', customTags: ['bool'] });
  if (!isMap(document.contents)) document.contents = document.createNode({});
  if (index < 0 && readSources(root).size === 0) document.set('sources', document.createNode([]));
  if (index < 0) document.addIn(['sources'], document.createNode({ id }));
  const list = document.get('sources', true);
  const entry = isSeq(list) ? list.items.at(index) : undefined;
  if (!isMap(entry))
    throw new M2Error('refused', `${SOURCES_PATH}: the source ${id} is an alias`, {
      remedy: 'Write it out.',
    });
  change(entry, document);
  writeFileAtomic(join(root, SOURCES_PATH), document.toString({ lineWidth: 0 }));
  return readSources(root).get(id) as SourceDocument;
}
