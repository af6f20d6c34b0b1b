import type { Finding } from '@m2/diagnostics';
import { readTextFile, walkFiles } from '@m2/files';
import { isRecord, normalizeText, tryParseJson } from '@m2/text';
import type { ImportManifest } from './manifest.js';
import { badField, HEADER, RECORDS } from './shapes.js';

const FOLDER = 'manifests/imports';
const FORMAT = 'm2-import';
const VERSION = 1;
const MAX_BYTES = 256 << 20;
const RESTORE = 'Restore the file from git, or delete it and import again.';

export function importManifestPath(id: string): string {
  return `${FOLDER}/${id}.jsonl`;
}

/** The manifests of a tree, by id. One that is damaged or of a later version is a finding, and is left out. */
export function readImportManifests(root: string): { manifests: ImportManifest[]; findings: Finding[] } {
  const { files, skipped } = walkFiles(root, FOLDER);
  const manifests: ImportManifest[] = [];
  const problems = [...skipped];
  for (const path of files) {
    const id = /^([a-z0-9-]+)\.jsonl$/.exec(path.slice(FOLDER.length + 1))?.[1];
    if (id === undefined) continue;
    const read = readTextFile(root, path, MAX_BYTES);
    const result = read.ok ? parse(id, normalizeText(read.text)) : read.problem;
    if ('message' in result) problems.push({ ...result, path, col: 1 });
    else manifests.push(result);
  }
  return { manifests, findings: problems.map((problem) => ({ ...problem, rule: 'M01' })) };
}

/** The text of a manifest's file. Equal manifests give equal bytes. */
export function formatImportManifest(manifest: ImportManifest): string {
  const records = [
    ...manifest.blocks,
    ...manifest.bibliography.map((citation) => ({ type: 'citation', ...citation })),
    ...manifest.figures.map((figure) => ({ type: 'figure', ...figure })),
  ];
  const lines = [
    { format: FORMAT, version: VERSION, ...pick(manifest, HEADER) },
    ...records.map((record) => ({ type: record.type, ...pick(record, RECORDS.get(record.type) ?? {}) })),
  ];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

function parse(id: string, text: string): ImportManifest | Pick<Finding, 'line' | 'message' | 'remedy'> {
  const [first = '', ...rest] = text.split('\n');
  const header = objectOf(first);
  if (header?.format !== FORMAT || !Number.isInteger(header.version))
    return { line: 1, message: 'this is not the first line of an import manifest', remedy: RESTORE };
  if (header.version !== VERSION) {
    const message = `the manifest has version ${header.version}, and this m2 reads version ${VERSION}`;
    return { line: 1, message, remedy: 'Upgrade m2.' };
  }
  const wrong = (line: number, field: string) => ({
    line,
    message: `the field "${field}" is missing or has the wrong form`,
    remedy: RESTORE,
  });
  const inHeader = badField(header, HEADER);
  if (inHeader) return wrong(1, inHeader);

  const lists = { blocks: [] as object[], bibliography: [] as object[], figures: [] as object[] };
  for (const [index, line] of rest.entries()) {
    if (line.trim() === '') continue;
    const record = objectOf(line);
    const shape = RECORDS.get(record?.type);
    if (!record || !shape) return { line: index + 2, message: 'this line is not a record', remedy: RESTORE };
    const field = badField(record, shape);
    if (field) return wrong(index + 2, field);
    if (record.type === 'citation') lists.bibliography.push(pick(record, shape));
    else if (record.type === 'figure') lists.figures.push(pick(record, shape));
    else lists.blocks.push(record);
  }
  return { id, ...pick(header, HEADER), ...lists } as unknown as ImportManifest;
}

function objectOf(line: string): Record<string, unknown> | undefined {
  const value = tryParseJson(line);
  return isRecord(value) ? value : undefined;
}

function pick(record: object, shape: object): object {
  const picked: Record<string, unknown> = {};
  for (const field in shape) {
    const value: unknown = Reflect.get(record, field);
    if (value !== undefined) picked[field] = value;
  }
  return picked;
}
