import { isRecord } from '@m2/text';
import { fault, parseYaml, readText, writeText } from './text-files.js';

const FORMAT = 1;

type FieldType = 'number' | 'string' | 'strings' | 'records';
const FITS: Record<FieldType, (value: unknown) => boolean> = {
  number: Number.isSafeInteger,
  string: (value) => typeof value === 'string' && value !== '',
  strings: (value) => Array.isArray(value) && value.every((each) => typeof each === 'string'),
  records: (value) => Array.isArray(value) && value.every(isRecord),
};

/** Markdown under a YAML header. Each value is JSON on one line, and each record of a list has a line. */
export function writeHeaded(root: string, path: string, header: object, body: string): void {
  const lines = Object.entries({ format: FORMAT, ...header }).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (!Array.isArray(value) || !isRecord(value[0])) return `${key}: ${JSON.stringify(value)}`;
    return [`${key}:`, ...value.map((each) => `  - ${JSON.stringify(each)}`)];
  });
  const text = `---\n${lines.join('\n')}\n---\n\n${body.trim()}\n`;
  const old = readText(root, path);
  if (old === text) return;
  refuseNewer(path, Number(/^---\nformat: (\d+)/.exec(old ?? '')?.[1]));
  writeText(root, path, text);
}

/** The header, with the fields that its reader relies on checked. Undefined if there is no such file. */
export function readHeaded<Header>(
  root: string,
  path: string,
  fields: { readonly [Key in keyof Header]?: FieldType },
  remedy: string,
): Header | undefined {
  const text = readText(root, path);
  if (text === undefined) return undefined;
  const end = text.indexOf('\n---\n');
  if (!text.startsWith('---\n') || end < 0) throw fault(path, 1, 'the file has no YAML header', remedy);
  const yaml = text.slice(4, end);
  const header = asWritten(yaml) ?? parseYaml(yaml, path, 1).value;
  if (!isRecord(header)) throw fault(path, 2, 'the header is no mapping', remedy);
  refuseNewer(path, header.format);
  for (const [key, type] of Object.entries({ format: 'number', ...fields }))
    if (!FITS[type as FieldType](header[key]))
      throw fault(path, 1, `the header has no valid "${key}"`, remedy);
  return header as Header;
}

function refuseNewer(path: string, format: unknown): void {
  if (typeof format === 'number' && format > FORMAT)
    throw fault(path, 2, `the file is of format ${format}, and this m2 reads ${FORMAT}`, 'Upgrade m2.');
}

/** A header that nobody has reformatted needs no YAML parser, which is slow on a whole corpus. */
function asWritten(yaml: string): object | undefined {
  const entries: [string, unknown][] = [];
  try {
    for (const line of yaml.split('\n')) {
      const [, key, value] = /^(\w+):(.*)$/s.exec(line) ?? [];
      const list = entries.at(-1)?.[1];
      if (key) entries.push([key, value ? JSON.parse(value) : []]);
      else if (line.startsWith('  - ') && Array.isArray(list)) list.push(JSON.parse(line.slice(4)));
      else return undefined;
    }
    return Object.fromEntries(entries);
  } catch {
    return undefined;
  }
}
