import type { Finding } from '@m2/diagnostics';
import { readTextFile } from '@m2/files';
import { normalizeText, positionFinder } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isScalar, isSeq } from 'yaml';

/** One item of a file's list. Every value is text, as written. */
export interface YamlRecord {
  readonly line: number;
  readonly col: number;
  readonly fields: ReadonlyMap<string, string | readonly string[]>;
}

type Problem = Omit<Finding, 'rule'>;

const MAX_BYTES = 1 << 20;

/** Reads a YAML file that holds one list of flat records under `key`. Aliases and nesting are not followed. */
export function readRecords(
  root: string,
  path: string,
  key: string,
): { records: YamlRecord[]; problems: Problem[] } {
  const read = readTextFile(root, path, MAX_BYTES);
  return read.ok ? parseRecords(read.text, path, key) : { records: [], problems: [read.problem] };
}

export function parseRecords(source: string, path: string, key: string): ReturnType<typeof readRecords> {
  const text = normalizeText(source);
  const positionOf = positionFinder(text);
  const remedy = `Write "${key}:", and under it a list of records.`;
  const problemAt = (offset: number, message: string) => ({ path, ...positionOf(offset), message, remedy });
  const { contents, errors } = parseYaml(text);
  if (errors[0]) {
    return {
      records: [],
      problems: [problemAt(errors[0].pos[0], `this is not valid YAML: ${errors[0].message}`)],
    };
  }
  const list = isMap(contents) ? contents.get(key, true) : undefined;
  if (!isSeq(list)) return { records: [], problems: [problemAt(0, `there is no list "${key}"`)] };

  const result = { records: [] as YamlRecord[], problems: [] as Problem[] };
  for (const item of list.items) {
    const offset = (isMap(item) || isScalar(item) ? item.range : list.range)?.[0] ?? 0;
    if (!isMap(item)) {
      result.problems.push(problemAt(offset, 'this item is not a record'));
      continue;
    }
    const fields = item.items.map(
      ({ key, value }) => [textOf(key), isSeq(value) ? value.items.map(textOf) : textOf(value)] as const,
    );
    result.records.push({ ...positionOf(offset), fields: new Map<string, string | string[]>(fields) });
  }
  return result;
}

function textOf(node: unknown): string {
  return isScalar(node) ? String(node.value ?? '') : '';
}
