import type { NodeSubject, Problem } from '@m2/check';
import { type Copy, openCopyCheck } from '@m2/copycheck';
import {
  accessOf,
  ingestedSources,
  readSourceRecords,
  readSources,
  readStockPhrases,
  recordUri,
  type SourceDocument,
  type SourceRecord,
  STOCK_PHRASES_PATH,
  sourcesWithRecords,
  systemOfSource,
} from '@m2/records';
import type { Audit } from '../../rule.js';
import { liveNodes } from '../nodes.js';
import { missingRecords } from './inputs.js';

interface Item extends Pick<SourceRecord, 'id' | 'url' | 'ids' | 'licence' | 'class'> {
  readonly source: string;
  readonly document: SourceDocument | undefined;
}

export interface FoundCopy extends Copy<Item> {
  readonly subject: NodeSubject;
  readonly section: string;
  /** `SOURCE:ID`. */
  readonly name: string;
  /** Whether the node names the item. */
  readonly isCited: boolean;
  readonly at: Pick<Problem, 'path' | 'line' | 'col' | 'involves'>;
}

const IMPORTS = 'manifests/ingest/';
const found = new WeakMap<Audit, Promise<FoundCopy[]>>();

export async function copiesApply(audit: Audit): Promise<boolean> {
  return (audit.change?.touches('nodes/', IMPORTS) ?? true) && (await importedSources(audit)).length > 0;
}

/** Yields what `judge` makes of the copies. Then it gives up, if some source could not be compared. */
export async function* judgeCopies(audit: Audit, judge: (copies: readonly FoundCopy[]) => Iterable<Problem>) {
  if (!found.has(audit)) found.set(audit, findCopies(audit));
  yield* judge((await found.get(audit)) ?? []);
  const here = sourcesWithRecords(audit.root);
  const absent = (await importedSources(audit)).filter((source) => !here.includes(source));
  if (absent.length > 0) throw missingRecords(absent);
}

/** The first copy of each section, which is its strongest. */
export function onePerSection(copies: readonly FoundCopy[]): FoundCopy[] {
  return copies.filter(({ text }, index) => copies[index - 1]?.text !== text);
}

/** A change cannot drop an import and copy from it at once. */
async function importedSources(audit: Audit): Promise<string[]> {
  const earlier = audit.change?.touches(IMPORTS)
    ? ingestedSources(await audit.trustedRoot('manifests/ingest'))
    : [];
  return [...new Set([...ingestedSources(audit.root), ...earlier])];
}

async function findCopies(audit: Audit): Promise<FoundCopy[]> {
  const { root, tree, change } = audit;
  const sections = liveNodes(tree)
    .filter(({ path }) => tree.inScope(path) || change?.touches(IMPORTS))
    .flatMap(({ tag }) => tree.open(tag) ?? [])
    .flatMap((subject) => subject.outline.sections.map((section) => ({ subject, section })));
  const phrases = readStockPhrases(await audit.trustedRoot(STOCK_PHRASES_PATH));
  const check = openCopyCheck<Item>(
    sections.map(({ section }) => section.text),
    { phrases },
  );
  const documents = readSources(root);
  for (const source of sections.length > 0 ? await importedSources(audit) : []) {
    const document = documents.get(source);
    for (const { value } of readSourceRecords(root, source)) {
      if (!value.text && !value.prints) continue;
      const { id, url, ids, licence } = value;
      const access = document && value.class === 'open' ? accessOf(document, licence).class : value.class;
      check.compare(value, { source, document, id, url, ids, licence, class: access });
    }
  }
  return check.copies().flatMap((copy) => {
    const { subject, section } = sections[copy.text] ?? {};
    if (!subject || !section) return [];
    const { source, id } = copy.reference;
    const at = { ...subject.atBody(section.end - section.text.length + copy.start), involves: [IMPORTS] };
    return {
      ...copy,
      subject,
      section: section.name,
      name: `${source}:${id}`,
      isCited: cites(subject, copy.reference),
      at,
    };
  });
}

function cites({ node }: NodeSubject, { source, id, url, ids }: Item): boolean {
  const { sources = [], same_as = {}, formal = [] } = node.fields;
  const has = (fields: object) =>
    Object.entries(fields).some(([system, own]) => system === systemOfSource(source) && own === id);
  return (
    has(same_as) ||
    sources.some(
      (each) =>
        has(each) || each.mention === recordUri(source, id) || (url !== undefined && each.url === url),
    ) ||
    formal.some(({ decl }) => decl === id || ids?.lean?.includes(decl))
  );
}
