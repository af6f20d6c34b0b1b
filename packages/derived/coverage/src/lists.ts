import { posix } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, walkFiles } from '@m2/files';
import { parseMsc } from '@m2/msc';
import { positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isScalar, isSeq } from 'yaml';

/** Something that a skeleton or a core asks for. */
export interface ListItem {
  /** That of its file, and its own. */
  readonly codes: readonly string[];
  readonly kind: string | undefined;
  /** Ways to find its node: a tag or alias, a Wikidata item, a declaration. */
  readonly node: string | undefined;
  readonly wikidata: string | undefined;
  readonly decl: string | undefined;
  /** `PATH:LINE`. */
  readonly place: string;
}

const VERSION = 1;
const MAX_BYTES = 16 << 20;

/** The items of all files in `topics/skeletons/` or `topics/cores/`. Throws an `M2Error` with the line of a fault. */
export function readListItems(root: string, folder: 'skeletons' | 'cores'): ListItem[] {
  return walkFiles(root, `topics/${folder}`).files.flatMap((path) =>
    /\.ya?ml$/.test(path) ? itemsIn(root, path) : [],
  );
}

function itemsIn(root: string, path: string): ListItem[] {
  const text = readTextIfPresent(root, path, MAX_BYTES) ?? '';
  const positionOf = positionFinder(text);
  const placeOf = (offset = 0) => `${path}:${positionOf(offset).line}`;
  const refusal = (
    offset: number | undefined,
    message: string,
    remedy = 'Write "items:", and under it entries such as "- {name: group, node: TAG}".',
  ) => new M2Error('refused', `${placeOf(offset)}: ${message}`, { remedy });
  const code = parseMsc(posix.basename(path).replace(/\.ya?ml$/, ''));
  if (!code) throw refusal(0, 'the name of the file is not an MSC code', 'Call it 11.yaml or 11A.yaml.');
  const document = parseYaml(text);
  if (document.errors[0])
    throw refusal(document.errors[0].pos[0], `this is not valid YAML: ${document.errors[0].message}`);
  if (Number(document.get('version')) > VERSION)
    throw refusal(0, 'a newer m2 wrote this list', 'Upgrade m2.');
  const items = document.get('items', true);
  if (!isSeq(items)) throw refusal(0, 'there is no list "items"');
  return items.items.map((item) => {
    if (!isMap(item) && !isScalar(item))
      throw refusal(items.range?.[0], 'an item is neither a tag nor a map');
    const offset = item.range?.[0];
    const field = (key: string) => {
      const value = isMap(item) ? item.get(key) : key === 'node' ? item.value : undefined;
      return typeof value === 'string' && value !== '' ? value : undefined;
    };
    const written = isMap(item) ? item.get('msc') : undefined;
    const own = (isSeq(written) ? written.items : written ? [written] : []).map((each) => {
      const parsed = parseMsc(String(each));
      if (!parsed)
        throw refusal(offset, `${quote(String(each))} is not an MSC code`, 'Write one such as 11A41.');
      return parsed;
    });
    return {
      codes: [code, ...own],
      kind: field('kind'),
      node: field('node'),
      wikidata: field('wikidata'),
      decl: field('decl'),
      place: placeOf(offset),
    };
  });
}
