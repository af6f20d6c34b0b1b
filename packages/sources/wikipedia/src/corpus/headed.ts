import { isRecord } from '@m2/text';
import { fault, parseYaml, readText, writeText } from './text-files.js';

const FORMAT = 1;

type ValueType = 'number' | 'string' | 'strings' | 'range' | 'records';
/** A `?` makes a field optional. A list holds the fields of each of its records. */
type FieldType = ValueType | `${ValueType}?` | readonly [Fields];
type Fields = { readonly [key: string]: FieldType };

const FITS: Record<ValueType, (value: unknown) => boolean> = {
  number: Number.isSafeInteger,
  string: (value) => typeof value === 'string' && value !== '',
  strings: (value) => Array.isArray(value) && value.every((each) => typeof each === 'string'),
  range: (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger),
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
  const keys = misfitOf(header, { format: 'number', ...(fields as Fields) });
  if (!keys) return header as Header;
  const line = keys.length > 1 ? parseYaml(yaml, path, 1).lineOf(...keys.slice(0, -1)) : 1;
  throw fault(path, line, `the header has no valid "${keys.join('.')}"`, remedy);
}

/** The keys that lead to the first value of a wrong type. */
function misfitOf(record: Record<string, unknown>, fields: Fields): (string | number)[] | undefined {
  for (const [key, type] of Object.entries(fields)) {
    const value = record[key];
    if (typeof type === 'string') {
      if (value === undefined && type.endsWith('?')) continue;
      if (!FITS[type.replace('?', '') as ValueType](value)) return [key];
      continue;
    }
    if (!FITS.records(value)) return [key];
    for (const [place, each] of (value as Record<string, unknown>[]).entries()) {
      const keys = misfitOf(each, type[0]);
      if (keys) return [key, place, ...keys];
    }
  }
  return undefined;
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
