import { posix } from 'node:path';
import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { isRecord } from '@m2/text';
import { parse, TomlDate, TomlError } from 'smol-toml';
import { onGitHub } from '../github.js';
import { plainOfHtml } from '../html.js';
import { textAt, textsAt } from '../values.js';
import { isabelleDeclarationsIn } from './isabelle.js';
import { itemsOfEach, unlessRefused } from './one-of-many.js';

const REPOSITORY = onGitHub('isabelle-prover/mirror-afp-devel', 'e0815e49fcfa53282f101162d67251cbeb58367b');
const HOME = 'https://www.isa-afp.org';
const AUTHORS = 'metadata/authors.toml';
const ENTRY = /^metadata\/entries\/([^/]+)\.toml$/;
const THEORY = /^thys\/([^/]+)\/.+\.thy$/;
const LICENCES = new Map([
  ['bsd', 'BSD-3-Clause'],
  ['lgpl', 'LGPL-2.1-only'],
]);

export const afp: Adapter = {
  source: {
    id: 'afp',
    name: 'Archive of Formal Proofs',
    kind: 'library',
    home: HOME,
    licence: 'BSD-3-Clause',
    licenceAt: REPOSITORY.page('web/LICENSE'),
    per_item_licence: true,
    authored: 'human',
    channel: 'git',
    intake: 'crosswalk',
    intake_reason: 'Only Lean 4 libraries give bindings',
    attribution: `Archive of Formal Proofs, ${HOME}`,
  },
  name: 'afp/1',
  url: REPOSITORY.archive,
  reads: (path) => path === AUTHORS || ENTRY.test(path) || THEORY.test(path),
  isPinned: true,
  *read(snapshot) {
    const authors = tomlOf(snapshot, AUTHORS);
    const theories = new Map<string, string[]>();
    for (const path of snapshot.files) {
      const name = THEORY.exec(path)?.[1];
      if (name) theories.set(name, [...(theories.get(name) ?? []), path]);
    }
    // A folder without metadata, such as the sample submission, is no entry.
    for (const path of snapshot.files.filter((each) => ENTRY.test(each))) {
      const entry = unlessRefused(snapshot, path, () => entryIn(snapshot, path, authors));
      if (entry) yield entry;
      const name = posix.basename(path, '.toml');
      const owner = { name, licence: entry?.licence ?? 'NOASSERTION', uses: new Map<string, number>() };
      yield* itemsOfEach(snapshot, theories.get(name) ?? [], (_, theory) => itemsIn(snapshot, theory, owner));
    }
  },
};

function tomlOf(snapshot: Snapshot, path: string): Record<string, unknown> {
  try {
    return parse(snapshot.text(path));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return snapshot.refuse(path, error.line, error.message.split('\n')[0] ?? '');
  }
}

function entryIn(snapshot: Snapshot, path: string, authors: unknown): Item {
  const [id, entry] = [posix.basename(path, '.toml'), tomlOf(snapshot, path)];
  const licence = textAt(entry, 'license') || snapshot.refuse(path, 1, 'the entry names no licence');
  return {
    id,
    kind: 'paper',
    type: 'entry',
    title: textAt(entry, 'title'),
    locator: `${path}:1`,
    url: `${HOME}/entries/${id}.html`,
    authors: Object.keys(isRecord(entry.authors) ? entry.authors : {}).map(
      (key) => textAt(authors, key, 'name') || key,
    ),
    date: entry.date instanceof TomlDate ? entry.date.toISOString().slice(0, 10) : undefined,
    extra: { topics: textsAt(entry, 'topics') },
    licence: LICENCES.get(licence) ?? 'NOASSERTION',
    text: plainOfHtml(textAt(entry, 'abstract').replace(/<\/?(?:p|li)\b/gi, '\n\n$&')).replace(
      /\s+/g,
      (space) => (/\n.*\n/.test(space) ? '\n\n' : ' '),
    ),
  };
}

function* itemsIn(
  snapshot: Snapshot,
  path: string,
  entry: { readonly name: string; readonly licence: string; readonly uses: Map<string, number> },
): Generator<Item> {
  const theory = posix.basename(path, '.thy');
  for (const { keyword, isStatement, name, locale, line } of isabelleDeclarationsIn(snapshot, path)) {
    const full = [entry.name, theory, locale, name].filter(Boolean).join('.');
    // Facts, constants, types and locales each have their own name space, so a name may recur.
    const use = (entry.uses.get(full) ?? 0) + 1;
    entry.uses.set(full, use);
    yield {
      id: use > 1 ? `${full}#${use}` : full,
      kind: isStatement ? 'statement' : 'definition',
      type: keyword,
      title: name,
      locator: `${path}:${line}`,
      url: REPOSITORY.line(snapshot, path, line),
      extra: { entry: entry.name, theory, locale },
      licence: entry.licence,
    };
  }
}
