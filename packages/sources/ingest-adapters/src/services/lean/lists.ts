import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { isRecord, positionFinder } from '@m2/text';
import { isMap, isNode, isScalar, parseDocument } from 'yaml';
import { onGitHub } from '../../github.js';
import { plainOfHtml } from '../../html.js';
import { textAt, textsAt, valueAt } from '../../values.js';

const REPOSITORY = onGitHub('leanprover-community/mathlib4', 'master');
const SITE = 'https://leanprover-community.github.io';

/** One key of a YAML mapping. */
interface Entry {
  readonly key: string;
  readonly line: number;
  value(): unknown;
  /** Undefined unless its value is a mapping. */
  entries(): Entry[] | undefined;
}

type Reader = (entries: readonly Entry[], snapshot: Snapshot, path: string, page: string) => Iterable<Item>;

export const MATHLIB_LISTS: readonly Adapter[] = [
  listOf('100', 'The 100 theorems in Mathlib', '100.html', theoremsOf),
  listOf('1000', 'The 1000+ theorems in Mathlib', '1000.html', theoremsOf),
  listOf('undergrad', 'Undergraduate mathematics in Mathlib', 'undergrad.html', topicsOf),
  listOf('overview', 'The overview of Mathlib', 'mathlib-overview.html', topicsOf),
];

function listOf(stem: string, name: string, page: string, reader: Reader): Adapter {
  const [id, path, home] = [`mathlib_${stem}`, `docs/${stem}.yaml`, `${SITE}/${page}`];
  return {
    source: {
      ...{ id, name, kind: 'curriculum', home, licence: 'Apache-2.0', licenceAt: REPOSITORY.page('LICENSE') },
      ...{ authored: 'human', channel: 'git' },
      attribution: `The mathlib Community, ${name}, ${home}, Apache-2.0`,
    },
    name: `${id}/1`,
    url: REPOSITORY.raw(path),
    reads: path,
    read: (snapshot) => reader(entriesIn(snapshot, path), snapshot, path, home),
  };
}

function entriesIn(snapshot: Snapshot, path: string): Entry[] {
  const text = snapshot.text(path);
  const positionOf = positionFinder(text);
  // A key that comes twice must not cost the whole list.
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const [error] = document.errors;
  if (error) snapshot.refuse(path, positionOf(error.pos[0]).line, `this is not valid YAML: ${error.message}`);
  const entriesOf = (node: unknown): Entry[] | undefined =>
    isMap(node)
      ? node.items.map(({ key, value }) => {
          const line = positionOf((isNode(key) && key.range?.[0]) || 0).line;
          const plain = () => {
            try {
              return isNode(value) ? value.toJS(document) : undefined;
            } catch (cause) {
              if (!(cause instanceof ReferenceError)) throw cause;
              return snapshot.refuse(path, line, `its aliases cannot be followed: ${cause.message}`);
            }
          };
          return {
            key: isScalar(key) ? textAt(key.value) : '',
            line,
            value: plain,
            entries: () => entriesOf(value),
          };
        })
      : undefined;
  return entriesOf(document.contents) ?? snapshot.refuse(path, 1, 'the file is no YAML mapping');
}

function* theoremsOf(
  entries: readonly Entry[],
  snapshot: Snapshot,
  path: string,
  page: string,
): Generator<Item> {
  for (const { key: id, line, value } of entries) {
    const fields = value();
    const all = (...keys: string[]) => keys.flatMap((key) => textsAt(fields, key));
    const title = plainOfHtml(textAt(fields, 'title'));
    if (!title) {
      snapshot.report(path, line, `the theorem ${id} has no title`);
      continue;
    }
    const [proofs, statements, named] = [all('decl', 'decls'), all('statement'), valueAt(fields, 'links')];
    const links = [
      ...all('url'),
      ...(isRecord(named) ? Object.values(named).map((link) => textAt(link)) : all('links')),
    ];
    // With a suffix, the item is about several theorems, of which this is one.
    const [, item, suffix] = /^(Q\d+)(.*)$/.exec(id) ?? [];
    const subject = { wikidata: item ? [item] : [] };
    const status =
      proofs.length > 0
        ? 'proved'
        : statements.length > 0
          ? 'stated'
          : links.length > 0
            ? 'elsewhere'
            : 'missing';
    yield {
      ...{ id, kind: 'statement', type: 'theorem', title, locator: `${path}:${line}`, url: `${page}#${id}` },
      authors: all('author', 'authors').flatMap(peopleIn),
      date: /^\d{4}(?:-\d\d){0,2}/.exec(textAt(fields, 'date'))?.[0],
      ids: { lean: [...proofs, ...statements], thousand_plus: item ? [id] : [], ...(!suffix && subject) },
      related: suffix ? subject : undefined,
      extra: { status, links },
      text: all('note', 'comment').join('\n\n'),
      format: 'markdown',
    };
  }
}

/** Those who formalised it, from a line such as `A. Ames (first), B. Bell and C. Cole`. */
function peopleIn(text: string): string[] {
  return plainOfHtml(text)
    .replace(/\([^()]*\)/g, '')
    .split(/,\s*(?:and\s)?|\sand\s/);
}

function* topicsOf(
  entries: readonly Entry[],
  snapshot: Snapshot,
  path: string,
  page: string,
): Generator<Item> {
  const counts = new Map<string, number>();
  let place = 0;
  function* under(sections: readonly string[], within: readonly Entry[]): Generator<Item> {
    for (const { key: title, line, value, entries: inner } of within) {
      const parts = inner();
      const written = parts ? '' : (value() ?? '');
      if (parts) yield* under([...sections, title], parts);
      else if (typeof written !== 'string')
        snapshot.report(path, line, `${title} has neither a name nor a link`);
      else {
        const target = written.trim();
        const name = [...sections, title].join('/');
        // A section may have "its completeness" twice, each time of the item before.
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        const isLink = /^https?:|\.html(?:#|$)/.test(target);
        yield {
          ...{ id: count > 1 ? `${name} (${count})` : name, kind: 'unknown', type: 'topic', title },
          ...{ locator: `${path}:${line}`, url: page },
          // It shows where Mathlib treats the topic. Many topics name one declaration, and are not one for that.
          related: { lean: isLink ? [] : [target] },
          extra: { sections, place: ++place, link: isLink ? target : undefined },
        };
      }
    }
  }
  yield* under([], entries);
}
