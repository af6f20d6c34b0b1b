import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { positionFinder, quote } from '@m2/text';
import { isMap, isScalar, parseDocument } from 'yaml';
import { CLASS_LABELS } from './classes.js';
import { mscLineage, parseMsc } from './codes.js';

export interface TopicMap {
  /** By code: every class, and whatever else the tree's map has. `topic` is the tag of a topic node. */
  readonly entries: ReadonlyMap<string, { readonly label: string; readonly topic?: string }>;
  /**
   * The codes that something with these codes counts for: each, and all above it. A code that the tree's map
   * lacks counts only for those above. In a tree with no map, any well-formed code of a class is taken to exist.
   */
  countsFor(codes: Iterable<string>): Set<string>;
}

const PATH = 'topics/msc2020.yaml';
const MAX_BYTES = 16 << 20;

/** Reads `topics/msc2020.yaml`, if there is one. Throws an `M2Error` with the line of a fault. */
export function readTopicMap(root: string): TopicMap {
  const text = readTextIfPresent(root, PATH, MAX_BYTES) ?? '';
  const own = entriesIn(text);
  const entries = new Map([
    ...Array.from(CLASS_LABELS, ([code, label]) => [code, { label }] as const),
    ...own,
  ]);
  const lineages = new Map<string, string[]>();
  const lineageOf = (code: string) => {
    const all = mscLineage(code);
    if (!entries.has(all.at(-1) ?? '')) return [];
    return own.size > 0 ? all.filter((each) => entries.has(each)) : all;
  };
  return {
    entries,
    countsFor(codes) {
      const found = new Set<string>();
      for (const code of codes) {
        const lineage = lineages.get(code) ?? lineageOf(code);
        lineages.set(code, lineage);
        for (const each of lineage) found.add(each);
      }
      return found;
    },
  };
}

function entriesIn(text: string): TopicMap['entries'] {
  const refusal = (offset: number, message: string) =>
    new M2Error('refused', `${PATH}:${positionFinder(text)(offset).line}: ${message}`, {
      remedy: 'Write one line for each code, such as "11Axx": {label: first steps with numbers}',
    });
  // The library's own check of keys takes quadratic time.
  const { contents, errors } = parseDocument(text, {
    schema: 'failsafe',
    prettyErrors: false,
    uniqueKeys: false,
  });
  if (errors[0]) throw refusal(errors[0].pos[0], `this is not valid YAML: ${errors[0].message}`);
  const entries = new Map<string, { label: string; topic?: string }>();
  if (contents === null) return entries;
  if (!isMap(contents)) throw refusal(0, 'this is not a map from codes');
  for (const { key, value } of contents.items) {
    const offset = isScalar(key) ? key.range[0] : 0;
    const code = parseMsc(String(key));
    if (!code) throw refusal(offset, `${quote(String(key))} is not an MSC code`);
    if (entries.has(code)) throw refusal(offset, `${code} is here twice`);
    const [label, topic] = isMap(value) ? [value.get('label'), value.get('topic')] : [];
    if (typeof label !== 'string' || label === '') throw refusal(offset, `${code} has no label`);
    entries.set(code, { label, ...(typeof topic === 'string' && topic !== '' && { topic }) });
  }
  return entries;
}
