import { basename, dirname, relative, resolve } from 'node:path';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { listOf, positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isScalar, isSeq } from 'yaml';

/** One import of a plan. But for `corpus`, the keys are the flags of `m2 ingest`. */
export interface PlannedImport {
  readonly source: string;
  readonly from?: string | undefined;
  readonly url?: string | undefined;
  readonly snapshot?: string | undefined;
  /** For `arxiv` and `wikipedia`: a checkout whose analysis plane is read, in place of the adapter's channel. */
  readonly corpus?: string | undefined;
}

const KEYS = ['source', 'from', 'url', 'snapshot', 'corpus'];
const VERSION = 1;
const MAX_BYTES = 1 << 20;

/** Paths in the plan are from the root of the tree. Throws an `M2Error` with the line of a fault. */
export function readImportPlan(root: string, path: string): PlannedImport[] {
  const text = readTextIfPresent(dirname(path), basename(path), MAX_BYTES);
  const shown = relative(root, path).startsWith('..') ? path : relative(root, path);
  const shape = 'Write "imports:", and under it a list of entries such as "- source: stacks".';
  if (text === undefined) throw new M2Error('not_found', `there is no plan at ${shown}`, { remedy: shape });
  const refusal = (offset: number | undefined, message: string, remedy = shape) =>
    new M2Error('refused', `${shown}:${positionFinder(text)(offset ?? 0).line}: ${message}`, { remedy });
  const document = parseYaml(text);
  if (document.errors[0])
    throw refusal(document.errors[0].pos[0], `this is not valid YAML: ${document.errors[0].message}`);
  if (Number(document.get('version')) > VERSION)
    throw refusal(0, 'a newer m2 wrote this plan', 'Upgrade m2.');
  const list = document.get('imports', true);
  if (!isSeq(list) || list.items.length === 0) throw refusal(0, 'the plan has no imports');
  const planned = new Set<string>();
  return list.items.map((item) => {
    if (!isMap(item)) throw refusal((isScalar(item) ? item : list).range?.[0], 'this entry is not a map');
    const entry: Record<string, string> = {};
    for (const { key, value } of item.items) {
      const [name, offset] = [String(key), isScalar(key) ? key.range?.[0] : 0];
      if (!KEYS.includes(name))
        throw refusal(
          offset,
          `an import has no key ${quote(name)}`,
          didYouMean(name, KEYS) ?? `The keys are ${listOf(KEYS)}.`,
        );
      const written = isScalar(value) ? String(value.value) : '';
      if (written === '') throw refusal(offset, `"${name}" must be a text`);
      entry[name] = name === 'from' || name === 'corpus' ? resolve(root, written) : written;
    }
    if (!entry.source) throw refusal(item.range?.[0], 'this entry names no source');
    const key = `${entry.source} ${entry.corpus !== undefined}`;
    if (planned.has(key))
      throw refusal(
        item.range?.[0],
        `${quote(entry.source)} is in the plan twice, and the second import would replace the first`,
        'Give a second slice an id of its own in manifests/sources.yaml.',
      );
    planned.add(key);
    return { ...entry, source: entry.source };
  });
}
