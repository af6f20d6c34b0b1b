import { join } from 'node:path';
import type { Problem } from '@m2/check';
import { readChunks } from '@m2/files';
import { createHasher } from '@m2/hash';
import {
  accessOf,
  classOfLicence,
  ingestedSources,
  ingestManifestPath,
  isShareAlike,
  licenceOf,
  licenceOptions,
  type Mention,
  readIngestManifest,
  readSourceRecords,
  readSources,
  recordsPath,
  SOURCES_PATH,
  type SourceDocument,
  sourcesWithRecords,
} from '@m2/records';
import { quote } from '@m2/text';
import type { AuditRule } from '../../rule.js';
import { atSource, catalogueApplies, mentionProblems } from './inputs.js';

export const licenceGate: AuditRule = {
  id: 'L01',
  severity: 'hard',
  summary: 'Each source has the class of its licence, and no text is stored that its class forbids',
  explanation: `A source needs a licence, and the class that this gives; \`record\`, which allows least, is always right. The manifest of each import must name a snapshot of the catalogue. Records that are on this machine must have the hash in their manifest.

Only a record of the class \`open\` may hold text. A mention may only if its licence is not share-alike either, since mentions are published as CC0.`,
  appliesTo: catalogueApplies,
  *checkInputs(audit) {
    const { root } = audit;
    const sources = readSources(root);
    for (const source of sources.values()) {
      const given = classOfLicence(licenceOf(source));
      if (!source.licence)
        yield atSource(source, 'names no licence', 'Give an SPDX expression, or NOASSERTION.');
      // A choice is L09's, and the items of such a source have their own licences.
      else if (
        ![given, 'record'].includes(source.class) &&
        licenceOptions(source.licence).length < 2 &&
        !source.per_item_licence
      )
        yield atSource(
          source,
          `has the class ${quote(source.class)}, which ${source.licence} does not give`,
          `Write "class: ${given}".`,
        );
    }
    const here = sourcesWithRecords(root);
    for (const id of new Set([...ingestedSources(root), ...here]))
      yield* importProblems(root, id, sources.get(id), here.includes(id));
    yield* mentionProblems(audit, 'Import the source again with --mentions.', forbiddenText);
  },
};

export const itemLicences: AuditRule = {
  id: 'L06',
  severity: 'hard',
  summary: 'Where each item has its own licence, each mention records it',
  explanation: `In a source with \`per_item_licence: true\`, such as the Archive of Formal Proofs, the document does not say what may be done with an item. So each of its mentions needs a \`licence\`, if only \`NOASSERTION\`. A record always has one.`,
  appliesTo: catalogueApplies,
  checkInputs: (audit) =>
    mentionProblems(
      audit,
      'Import the source again with --mentions.',
      ({ licence }, source) => source?.per_item_licence && !licence && 'has no licence',
    ),
};

function* importProblems(
  root: string,
  id: string,
  source: SourceDocument | undefined,
  isHere: boolean,
): Generator<Problem> {
  const manifest = readIngestManifest(root, id);
  const remedy = `Import it again: m2 ingest ${id} --snapshot recorded`;
  const at = (path: string, line: number, message: string) => ({
    path,
    line,
    col: 1,
    message,
    remedy,
    involves: [SOURCES_PATH],
  });
  // Records that another branch left behind belong to no import of this one.
  if (!manifest) return;
  if (!source?.snapshots.some(({ hash }) => hash === manifest.snapshot))
    yield at(ingestManifestPath(id), 1, `the catalogue has no snapshot ${manifest.snapshot} of ${id}`);
  if (!isHere) return;
  const hasher = createHasher();
  for (const chunk of readChunks(join(root, recordsPath(id)))) hasher.update(chunk);
  if (hasher.digest() !== manifest.hash)
    yield at(ingestManifestPath(id), 1, `${recordsPath(id)} does not have the hash of this manifest`);
  let count = 0;
  let forbidden: Problem | undefined;
  for (const { value, path, line } of readSourceRecords(root, id)) {
    count++;
    const access = source && value.class === 'open' ? accessOf(source, value.licence).class : value.class;
    if (value.text && access !== 'open')
      forbidden ??= at(path, line, `the record ${quote(value.id)} holds text, and its class is ${access}`);
  }
  if (forbidden) yield forbidden;
  if (count !== manifest.records)
    yield at(ingestManifestPath(id), 1, `there are ${count} records, and not ${manifest.records}`);
}

function forbiddenText(mention: Mention, source: SourceDocument | undefined): string | false {
  if (!mention.text) return false;
  const { licence, class: access } = source
    ? accessOf(source, mention.licence)
    : { licence: '', class: 'record' };
  const closed = [mention.class ?? access, access].find((each) => each !== 'open');
  return closed
    ? `holds text, and its class is ${closed}`
    : isShareAlike(licence) && `holds text under ${licence}`;
}
