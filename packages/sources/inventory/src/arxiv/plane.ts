import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, walkFiles } from '@m2/files';
import { type Placed, readJsonLines } from '@m2/records';
import { positionFinder } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isSeq } from 'yaml';

/** One marked passage of one version of a paper, as the analysis plane has it. */
export interface PlaneObject {
  readonly tag?: string;
  readonly kind: string;
  readonly subkind?: string;
  readonly paper: string;
  readonly version: string;
  /** Its name within that version. `proves`, `parent` and `restates` hold such names. */
  readonly local: string;
  readonly proves?: string;
  readonly parent?: string;
  readonly restates?: string;
  readonly name?: string;
  readonly label?: string;
  readonly number?: string;
  readonly env?: string;
  readonly head?: string;
  readonly hash?: string;
  readonly body_md?: string;
}

const FOLDER = 'analysis/objects';
const MAX_BYTES = 64 << 20;
const REQUIRED = ['kind', 'paper', 'version', 'local'];
const OPTIONAL = 'tag subkind proves parent restates name label number env head hash body_md'.split(' ');
const REMEDY = 'Restore the file from git, or extract the paper again.';

/** One for each paper, by month. Throws an `M2Error` if the folder has no analysis plane. */
export function paperFiles(corpus: string): string[] {
  if (!existsSync(join(corpus, FOLDER)))
    throw new M2Error('not_found', `${corpus} has no ${FOLDER}/`, {
      remedy: 'Name a checkout of the arXiv corpus.',
    });
  const files = new Set(walkFiles(corpus, FOLDER).files);
  return [...files].filter(
    (path) => path.endsWith('.md') || (path.endsWith('.jsonl') && !files.has(path.replace(/jsonl$/, 'md'))),
  );
}

/** For an id such as `2401.00001` or `math/0003117`. */
export function paperFile(corpus: string, id: string): string | undefined {
  const stem = `${FOLDER}/${monthOf(id)}/${id.replace('/', '-')}`;
  return monthOf(id) && [`${stem}.md`, `${stem}.jsonl`].find((path) => existsSync(join(corpus, path)));
}

/** `YYMM`. Undefined for a text that is no arXiv id. */
export function monthOf(id: string): string | undefined {
  const [, recent, early] = /^(?:(\d{4})\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?\/(\d{4})\d{3})$/.exec(id) ?? [];
  return recent ?? early;
}

/** The objects of the paper's latest version, in its order. Throws an `M2Error` with the line of a fault. */
export function readObjects(corpus: string, path: string): Placed<PlaneObject>[] {
  const placed = path.endsWith('.md')
    ? objectsInMarkdown(corpus, path)
    : readJsonLines<Record<string, unknown>>(corpus, path, { shape: {}, remedy: REMEDY });
  const objects = Array.from(placed, ({ value, line }) => {
    const given = [...REQUIRED, ...OPTIONAL].filter(
      (key) => /^(?:string|number)$/.test(typeof value[key]) && value[key] !== '',
    );
    const object = Object.fromEntries(
      given.map((key) => [key, String(value[key])]),
    ) as unknown as PlaneObject;
    const lacking = REQUIRED.find((key) => !given.includes(key));
    const isNamed =
      monthOf(object.paper) &&
      /^\d+$/.test(object.version) &&
      /^[\w.:-]+$/.test(object.local + (object.tag ?? ''));
    if (lacking || !isNamed) {
      const fault = lacking ? `has no "${lacking}"` : 'has a malformed paper, version, local name or tag';
      throw new M2Error('refused', `${path}:${line}: the object ${fault}`, { remedy: REMEDY });
    }
    return { value: object, path, line };
  });
  const latest = objects.reduce((most, { value }) => Math.max(most, Number(value.version)), 0);
  return objects.filter(({ value }) => Number(value.version) === latest);
}

/** The header lists the objects, and the body has each one's text between two comments. */
function objectsInMarkdown(corpus: string, path: string): Placed<Record<string, unknown>>[] {
  const text = readTextIfPresent(corpus, path, MAX_BYTES) ?? '';
  const positionOf = positionFinder(text);
  const refusal = (offset: number, message: string) =>
    new M2Error('refused', `${path}:${positionOf(offset).line}: ${message}`, { remedy: REMEDY });
  const end = text.startsWith('---\n') ? `${text}\n`.indexOf('\n---\n') : -1;
  if (end < 0) throw refusal(0, 'the file has no whole YAML header');
  const document = parseYaml(text.slice(0, end));
  if (document.errors[0])
    throw refusal(document.errors[0].pos[0], `this is not valid YAML: ${document.errors[0].message}`);
  const list = document.get('records', true);
  if (!isSeq(list)) throw refusal(0, 'the header has no list "records"');

  const bodies = new Map<string, string>();
  let opened: RegExpExecArray | undefined;
  for (const mark of text.matchAll(/^<!-- (?:(\S+): body_md|end (\S+)) -->$/gm)) {
    if (mark[1]) opened = mark;
    else if (opened && mark[2] === opened[1])
      bodies.set(mark[2] ?? '', text.slice(opened.index + opened[0].length, mark.index).trim());
  }
  return list.items.map((item) => {
    if (!isMap(item)) throw refusal(list.range?.[0] ?? 0, 'an item of "records" is not a map');
    const value = Object.fromEntries([...REQUIRED, ...OPTIONAL].map((key) => [key, item.get(key)]));
    return {
      value: { ...value, body_md: bodies.get(String(value.local)) ?? value.body_md },
      path,
      line: positionOf(item.range?.[0] ?? 0).line,
    };
  });
}
