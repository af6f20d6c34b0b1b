import { hash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { openCache, stampOfModule } from '@m2/cache';
import { walkFiles } from '@m2/files';
import type { LooseNode } from '@m2/node';
import { footerOf, navigationOf } from './navigation.js';
import type { Route } from './view.js';
import type { Wiki } from './wiki.js';

// Most pages show a few nodes in full, and of others only what a link or a box needs. A build notes which nodes
// each page read, and the next build leaves that page alone if they read the same.

/** A read is one of these letters, and a tag or an alias. */
const READINGS: Readonly<Record<string, (wiki: Wiki, key: string) => unknown>> = {
  /** All that a page may show of a node whose text it has not read. */
  f({ nodes, slugs, statuses, steps, work, places }, tag) {
    const { kind, name, fields } = nodes.get(tag) ?? {};
    const { block, address } = places.get(tag) ?? {};
    const caption = block?.type === 'node' && [block.caption, block.number];
    const standing = [statuses.get(tag)?.evidence, steps.get(tag), work.get(tag)];
    return [kind, name, { ...fields, sources: undefined }, slugs.get(tag), standing, caption, address];
  },
  t({ nodes, statuses, graph, links, entries, chapterOf, places, histories, writing, corpus }, tag) {
    const { text, body = '', fields } = nodes.get(tag) ?? {};
    const { book, block, chapter, previous, next } = places.get(tag) ?? {};
    const { needs, users } = entries.get(tag) ?? {};
    const inBook = [book?.present(body), block, chapter?.title, chapter?.number, previous, next];
    const joined = [graph.edgesAt(tag), links.linksFrom(tag), links.linksTo(tag), needs, users];
    const written = [
      writing.levels.get(tag),
      writing.outcomes.get(tag),
      fields?.inventory?.map((id) => corpus.rows.get(id)),
    ];
    return [text, statuses.get(tag), written, joined, inBook, chapterOf.get(tag)?.slug, histories.get(tag)];
  },
  a: ({ links }, alias) => links.find(alias)?.tag,
};

interface Memo {
  readonly reads: string[];
  /** By path: the file as it was left, a digest of all that it was made from, and places in `reads`. */
  readonly files: Record<string, [stamp: string, digest: string, reads: number[]]>;
}

export interface Reuse {
  /** Make the routes from this one, which notes what they read. */
  readonly wiki: Wiki;
  /** Whether the file is there as this build would write it. If not, write it and call `note`. */
  isCurrent(route: Route): boolean;
  note(route: Route): void;
  save(): void;
}

const digestOf = (value: unknown) => hash('sha256', JSON.stringify(value), 'base64').slice(0, 22);

export function openReuse(wiki: Wiki, out: string, cacheDir: string): Reuse {
  const cache = openCache<Memo>(cacheDir, 'site', [stampOfModule(import.meta.url), commonFacts(wiki)]);
  const last = cache.read(resolve(out));
  const files: Memo['files'] = {};
  const numbers = new Map<string, number>();
  const values = new Map<string, string>();
  const reads = new Set<string>();

  function readingOf(read: string): string {
    const value = values.get(read) ?? digestOf([READINGS[read.charAt(0)]?.(wiki, read.slice(1))]);
    values.set(read, value);
    return value;
  }

  function recordOf([path, , facts]: Route, made: readonly string[]): Memo['files'][string] {
    const stats = lstatSync(`${out}/${path}`, { throwIfNoEntry: false });
    const places = made.map((read) => numbers.get(read) ?? numbers.set(read, numbers.size).size - 1);
    return [
      `${stats?.size} ${stats?.ino} ${stats?.ctimeMs}`,
      digestOf([facts?.(), made.map(readingOf)]),
      places,
    ];
  }

  return {
    wiki: watched(wiki, (read) => reads.add(read)),
    isCurrent(route) {
      const [path, , facts] = route;
      const [stamp, digest, places] = (facts && last?.files[path]) || [];
      const record =
        places &&
        recordOf(
          route,
          places.map((place) => last?.reads[place] ?? ''),
        );
      reads.clear();
      if (!record || record[0] !== stamp || record[1] !== digest) return false;
      files[path] = record;
      return true;
    },
    note(route) {
      const [path, , facts] = route;
      facts?.();
      if (facts) files[path] = recordOf(route, [...reads]);
    },
    save: () => cache.write(resolve(out), { reads: [...numbers.keys()], files }),
  };
}

/** What any page may show. A change in these makes all pages anew. */
function commonFacts(wiki: Wiki): unknown {
  const { title, options, macros, basis, books, places, figures } = wiki;
  const ofBooks = books.map(({ manifest, targets }) => [
    [manifest.title, manifest.repository, manifest.leanDocs],
    [...targets].filter(([, address]) => !places.has(address.replace(/.*#/, ''))),
  ]);
  const proofs = options.build === undefined ? [] : walkFiles(options.build, 'proofs').files;
  const frame = [title, options.url, navigationOf(wiki), String(footerOf(wiki, ''))];
  return [
    frame,
    macros,
    basis,
    ofBooks,
    [...figures],
    proofs,
    wiki.reviews.reviewers.map(({ slug }) => slug),
  ];
}

function watched(wiki: Wiki, note: (read: string) => void): Wiki {
  class Table<Value> extends Map<string, Value> {
    override get(tag: string) {
      note(`f${tag}`);
      return super.get(tag);
    }
    override has(tag: string) {
      note(`f${tag}`);
      return super.has(tag);
    }
  }
  const watchedNode = (node: LooseNode): LooseNode => ({
    ...node,
    get body() {
      note(`t${node.tag}`);
      return node.body;
    },
    get text() {
      note(`t${node.tag}`);
      return node.text;
    },
  });
  return {
    ...wiki,
    nodes: new Table(Array.from(wiki.nodes, ([tag, node]) => [tag, watchedNode(node)] as const)),
    slugs: new Table(wiki.slugs),
    statuses: new Table(wiki.statuses),
    steps: new Table(wiki.steps),
    work: new Table(wiki.work),
    places: new Table(wiki.places),
    links: {
      ...wiki.links,
      find(target) {
        note(`a${target}`);
        return wiki.links.find(target);
      },
    },
  };
}
