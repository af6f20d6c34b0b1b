import type { Adapter, Item, Snapshot } from '@m2/ingest';

const HOME = 'https://oeis.org';
const NAMES = /^names(?:\.txt)?$/;
const ENTRY = /^(?:(?:seq\/)?A\d{3}\/)?A\d{6}\.seq$/;
/** A number that an author has reserved, and that has no sequence yet. */
const RESERVED = /^(?:allocated(?: for .*)?|recycled)$/;

export const oeis: Adapter = {
  source: {
    id: 'oeis',
    name: 'The On-Line Encyclopedia of Integer Sequences',
    kind: 'database',
    home: HOME,
    licence: 'CC-BY-SA-4.0',
    licenceAt: `${HOME}/wiki/The_OEIS_End-User_License_Agreement`,
    authored: 'human',
    channel: 'dump',
    attribution: `OEIS Foundation Inc., The On-Line Encyclopedia of Integer Sequences, ${HOME}, CC BY-SA 4.0`,
  },
  name: 'oeis/1',
  url: `${HOME}/names.gz`,
  pauseMs: 10_000,
  reads: (path) => NAMES.test(path) || ENTRY.test(path),
  *read(snapshot) {
    const entries = snapshot.files.filter((path) => ENTRY.test(path));
    for (const path of entries) yield* entryIn(snapshot, path);
    if (entries.length === 0) yield* namesIn(snapshot, snapshot.files[0] ?? '');
  },
};

function sequenceOf(id: string, title: string, rest?: Partial<Item>): Item[] {
  if (RESERVED.test(title)) return [];
  return [{ id, kind: 'object', type: 'sequence', title, url: `${HOME}/${id}`, ...rest }];
}

function* namesIn(snapshot: Snapshot, path: string): Generator<Item> {
  let line = 0;
  for (const text of snapshot.lines(path)) {
    line++;
    if (/^\s*(?:#|$)/.test(text)) continue;
    const [, id, name = ''] = /^\s*(A\d{6})(?:\s+(.*))?$/s.exec(text) ?? [];
    if (id) yield* sequenceOf(id, name.trim());
    else snapshot.report(path, line, 'the line is not an A-number and a name');
  }
}

function* entryIn(snapshot: Snapshot, path: string): Generator<Item> {
  const id = path.slice(-'A000000.seq'.length, -'.seq'.length);
  const fields = [...snapshot.text(path).matchAll(/^%(\w) A\d{6} ?(.*)/gm)];
  const valuesOf = (codes: string) =>
    fields.flatMap(([, code = '', value = '']) => (codes.includes(code) ? value.trim() : []));
  const listOf = (codes: string) =>
    valuesOf(codes)
      .join(',')
      .split(/[\s,]+/)
      .filter(Boolean);
  const [name] = valuesOf('N');
  if (!name) return snapshot.report(path, 1, 'the entry has no %N line with its name');
  yield* sequenceOf(id, name, {
    refs: valuesOf('Y').flatMap((value) => value.match(/\bA\d{6}\b/g) ?? []),
    // Terms stay text, since most outgrow a number.
    extra: { terms: listOf('STU'), offset: listOf('O')[0], keywords: listOf('K') },
  });
}
