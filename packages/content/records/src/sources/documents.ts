import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isSeq } from 'yaml';
import { type AccessClass, classOfLicence, licenceOptions, strictest } from './licences.js';

export const SOURCES_PATH = 'manifests/sources.yaml';

export interface LicenceReading {
  readonly at: string;
  readonly on: string;
  readonly by: string;
}

export interface SourceSnapshot {
  readonly url?: string;
  readonly hash: string;
  readonly date: string;
  readonly commit?: string;
  readonly licence_read?: LicenceReading;
}

/** An entry of `manifests/sources.yaml`, as written. The audit says what it lacks, so a text may be empty. */
export interface SourceDocument {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly home: string;
  readonly licence: string;
  readonly election: string;
  readonly class: string;
  readonly licence_read: LicenceReading;
  readonly per_item_licence: boolean;
  readonly public_domain: { readonly us: boolean; readonly eu: boolean; readonly basis: string };
  readonly authored: string;
  readonly channel: string;
  readonly intake: string;
  readonly intake_reason: string;
  readonly modules: readonly string[];
  readonly attribution: string;
  readonly adapter: string;
  readonly approved_by: string;
  readonly snapshots: readonly SourceSnapshot[];
  readonly line: number;
}

const MAX_BYTES = 16 << 20;

/** By id. Throws an `M2Error` for a file that is no list of sources. */
export function readSources(root: string): Map<string, SourceDocument> {
  const text = readTextIfPresent(root, SOURCES_PATH, MAX_BYTES) ?? '';
  const positionOf = positionFinder(text);
  const refusal = (offset: number, message: string) =>
    new M2Error('refused', `${SOURCES_PATH}:${positionOf(offset).line}: ${message}`, {
      remedy: 'Write "sources:", and under it a list of documents, each with its own id.',
    });
  const document = parseYaml(text);
  const [error] = document.errors;
  if (error) throw refusal(error.pos[0], `this is not valid YAML: ${error.message}`);
  const sources = new Map<string, SourceDocument>();
  if (document.contents === null || document.get('sources') === '') return sources;
  const list = document.get('sources', true);
  if (!isSeq(list)) throw refusal(0, 'there is no list "sources"');
  const values = plainValues(
    () => list.toJS(document),
    (message) => refusal(0, message),
  );
  list.items.forEach((item, index) => {
    const offset = (isMap(item) ? item : list).range?.[0] ?? 0;
    const source = documentOf(values[index], positionOf(offset).line);
    if (!isSourceId(source.id))
      throw refusal(offset, `the id ${quote(source.id)} is not lower-case letters, digits, "_" and "-"`);
    if (sources.has(source.id)) throw refusal(offset, `a second source has the id ${source.id}`);
    const misdated = [source, ...source.snapshots]
      .flatMap((each) => [each.licence_read?.on, 'date' in each ? each.date : ''])
      .find((date) => date && !/^\d{4}-\d\d-\d\d$/.test(date));
    // Dates are compared as text.
    if (misdated) throw refusal(offset, `the date ${quote(misdated)} of ${source.id} is not YYYY-MM-DD`);
    sources.set(source.id, source);
  });
  return sources;
}

/** It names files, so it can hold no path. */
export function isSourceId(id: string): boolean {
  return /^[a-z0-9][a-z0-9_-]{0,63}$/.test(id);
}

/** The licence that holds for a source's text: the elected one, where there is a valid election. */
export function licenceOf({ licence, election }: Pick<SourceDocument, 'licence' | 'election'>): string {
  return licenceOptions(licence).includes(election) ? election : licence;
}

/** The licence gate. A document can make a class stricter than its licence, and never looser. */
export function accessOf(
  source: SourceDocument,
  itemLicence?: string,
): { licence: string; class: AccessClass } {
  const licence = source.per_item_licence ? itemLicence || 'NOASSERTION' : licenceOf(source);
  const { us, eu, basis } = source.public_domain;
  const isUnfounded = licence === 'LicenseRef-public-domain' && !(us && eu && basis);
  const isWithheld = source.kind === 'library' && ['link', 'evaluate', 'exclude'].includes(source.intake);
  const limits = [classOfLicence(licence), source.class, ...(isUnfounded || isWithheld ? ['record'] : [])];
  return { licence, class: strictest(limits) };
}

function plainValues(convert: () => unknown[], refusal: (message: string) => M2Error): unknown[] {
  try {
    return convert();
  } catch (error) {
    if (error instanceof ReferenceError) throw refusal(`its aliases cannot be followed: ${error.message}`);
    throw error;
  }
}

const fieldOf = (value: unknown, key: string): unknown => Object(value)[key];
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function textsOf<Key extends string>(value: unknown, ...keys: Key[]): Record<Key, string> {
  const textOf = (field: unknown) =>
    typeof field === 'string' && !/^(?:null|~)$/.test(field) ? field.trim() : '';
  return Object.fromEntries(keys.map((key) => [key, textOf(fieldOf(value, key))])) as Record<Key, string>;
}

function documentOf(value: unknown, line: number): SourceDocument {
  const reading = (holder: unknown) => textsOf(fieldOf(holder, 'licence_read'), 'at', 'on', 'by');
  const isTrue = (field: unknown) => /^true$/i.test(String(field));
  const domain = fieldOf(value, 'public_domain');
  return {
    ...textsOf(value, 'id', 'name', 'kind', 'home', 'licence', 'election', 'class', 'authored', 'channel'),
    ...textsOf(value, 'intake', 'intake_reason', 'attribution', 'adapter', 'approved_by'),
    licence_read: reading(value),
    per_item_licence: isTrue(fieldOf(value, 'per_item_licence')),
    public_domain: {
      us: isTrue(fieldOf(domain, 'us')),
      eu: isTrue(fieldOf(domain, 'eu')),
      ...textsOf(domain, 'basis'),
    },
    modules: listOf(fieldOf(value, 'modules')).map(String),
    snapshots: listOf(fieldOf(value, 'snapshots')).map((snapshot) => {
      const { url, commit, hash, date } = textsOf(snapshot, 'url', 'hash', 'date', 'commit');
      const own = reading(snapshot);
      return {
        ...(url && { url }),
        hash,
        date,
        ...(commit && { commit }),
        ...(own.on && { licence_read: own }),
      };
    }),
    line,
  };
}
