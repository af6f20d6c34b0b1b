import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, walkFiles } from '@m2/files';
import { positionFinder } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isScalar, stringify } from 'yaml';

/** What one import made, so that anyone can make the same records again and compare. */
export interface IngestManifest {
  readonly source: string;
  /** `NAME/VERSION`. */
  readonly adapter: string;
  readonly snapshot: string;
  readonly records: number;
  /** Of the file of records. */
  readonly hash: string;
  /** How many records each access class has. */
  readonly classes: Readonly<Record<string, number>>;
}

const VERSION = 1;
const MAX_BYTES = 1 << 20;

export function ingestManifestPath(source: string): string {
  return `manifests/ingest/${source}.yaml`;
}

export function formatIngestManifest(manifest: IngestManifest): string {
  return stringify({ version: VERSION, ...manifest });
}

/** The sources that have a manifest. */
export function ingestedSources(root: string): string[] {
  const { files } = walkFiles(root, 'manifests/ingest');
  return files.flatMap((path) => /^manifests\/ingest\/([^/]+)\.yaml$/.exec(path)?.[1] ?? []);
}

/** Throws an `M2Error` for a file that cannot be read, or is of a newer version. */
export function readIngestManifest(root: string, source: string): IngestManifest | undefined {
  const path = ingestManifestPath(source);
  const text = readTextIfPresent(root, path, MAX_BYTES);
  if (text === undefined) return undefined;
  const refusal = (
    offset: number,
    message: string,
    remedy = 'Restore it from git, or remove it and import again.',
  ) => new M2Error('refused', `${path}:${positionFinder(text)(offset).line}: ${message}`, { remedy });
  const document = parseYaml(text);
  const [error] = document.errors;
  if (error) throw refusal(error.pos[0], `this is not valid YAML: ${error.message}`);
  if (Number(document.get('version') ?? VERSION) > VERSION)
    throw refusal(0, 'a newer m2 wrote this manifest', 'Upgrade m2.');
  const field = (key: string) => {
    const value = document.get(key);
    if (typeof value !== 'string' || value === '') throw refusal(0, `the manifest lacks "${key}"`);
    return value;
  };
  const classes = document.get('classes', true);
  const counts = (isMap(classes) ? classes.items : []).map(({ key, value }) => [
    String(key),
    isScalar(value) ? Number(value.value) : 0,
  ]);
  return {
    source: field('source'),
    adapter: field('adapter'),
    snapshot: field('snapshot'),
    records: Number(field('records')),
    hash: field('hash'),
    classes: Object.fromEntries(counts),
  };
}
