import type { Finding } from '@m2/diagnostics';
import { readTextFile } from '@m2/files';
import { normalizeText, positionFinder } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isNode, isScalar, isSeq } from 'yaml';

export type Place = Pick<Finding, 'path' | 'line' | 'col'>;
export type Problem = Omit<Finding, 'rule'>;

/** One mapping of a file's list. Every value is text, as written, and no alias is followed. */
export interface Item {
  readonly place: Place;
  /** Empty if the key is absent, or holds no text. */
  text(key: string): string;
  /** A single text reads as a list of one. With `inner`, a mapping in the list gives that key's text. */
  texts(key: string, inner?: string): string[];
}

const MAX_BYTES = 16 << 20;

export function readYamlList(root: string, path: string): { items: Item[]; problems: Problem[] } {
  const read = readTextFile(root, path, MAX_BYTES);
  if (!read.ok) return { items: [], problems: [read.problem] };
  const source = normalizeText(read.text);
  const positionAt = positionFinder(source);
  const placeOf = (node: unknown) => ({ path, ...positionAt((isNode(node) && node.range?.[0]) || 0) });
  const {
    contents,
    errors: [error],
  } = parseYaml(source);
  if (error) {
    const remedy = 'Correct it. TeX is safest in single quotes.';
    const message = `this is not valid YAML: ${error.message}`;
    return { items: [], problems: [{ path, ...positionAt(error.pos[0]), message, remedy }] };
  }
  const remedy = 'Write a list of entries, each starting with "- ".';
  if (contents === null || (isScalar(contents) && contents.value === '')) return { items: [], problems: [] };
  if (!isSeq(contents))
    return { items: [], problems: [{ ...placeOf(contents), message: 'the file is not a list', remedy }] };

  const result = { items: [] as Item[], problems: [] as Problem[] };
  for (const item of contents.items) {
    if (!isMap(item)) {
      result.problems.push({ ...placeOf(item), message: 'this item is not an entry', remedy });
      continue;
    }
    result.items.push({
      place: placeOf(item),
      text: (key) => textOf(item.get(key, true)),
      texts(key, inner) {
        const value: unknown = item.get(key, true);
        const all = isSeq(value) ? value.items : [value];
        return all.map((each) => textOf(inner && isMap(each) ? each.get(inner, true) : each)).filter(Boolean);
      },
    });
  }
  return result;
}

function textOf(node: unknown): string {
  if (!isScalar(node)) return '';
  const text = String(node.value ?? '');
  return node.type === 'PLAIN' && /^(?:~|null)$/.test(text) ? '' : text;
}
