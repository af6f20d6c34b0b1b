import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { unlessRefused } from './one-of-many.js';

const REPOSITORY = onGitHub('ncatlab/nlab-content', 'master');
const HOME = 'https://ncatlab.org/nlab';
const FILE = /^(pages\/(?:\d+\/)+)(?:name|content\.md)$/;

export const nlab: Adapter = {
  source: {
    id: 'nlab',
    name: 'nLab',
    kind: 'wiki',
    home: `${HOME}/show/HomePage`,
    licence: 'NOASSERTION',
    licenceAt: `${HOME}/show/HomePage`,
    authored: 'human',
    channel: 'git',
    attribution: `The nLab authors, ${HOME}`,
  },
  name: 'nlab/1',
  url: REPOSITORY.archive,
  reads: (path) => FILE.test(path),
  *read(snapshot) {
    // A link may use any name of a page, so all names are gathered before the first page is given.
    const pages = new Map<string, string>();
    const ids = new Map<string, string>();
    for (const folder of new Set(snapshot.files.map((path) => FILE.exec(path)?.[1] ?? ''))) {
      const [name, text] = ['name', 'content.md'].map((file) =>
        unlessRefused(snapshot, folder + file, () => snapshot.text(folder + file)),
      );
      if (name === undefined || text === undefined) continue;
      const id = spaced(name);
      pages.set(folder, id);
      ids.set(id, id);
      // A copy, since a slice would keep the whole page in memory.
      for (const alias of structuredClone(redirectsIn(text))) if (!ids.has(alias)) ids.set(alias, id);
    }
    for (const [folder, id] of pages) yield pageIn(snapshot, folder, id, ids);
  },
};

function spaced(name: string): string {
  return name.replace(/\s+/g, ' ').trim();
}

function redirectsIn(text: string): string[] {
  return Array.from(text.matchAll(/\[\[!redirects\s([^[\]]+)\]\]/g), ([, name = '']) => spaced(name));
}

function pageIn(snapshot: Snapshot, folder: string, id: string, ids: ReadonlyMap<string, string>): Item {
  const text = snapshot.text(`${folder}content.md`);
  const links = text.matchAll(/\[\[(?!!)([^[\]|#]+)(?:[|#][^[\]]*)?\]\]/g);
  return {
    id,
    kind: 'unknown',
    type: 'page',
    title: id,
    aliases: redirectsIn(text),
    locator: folder.slice(0, -1),
    url: `${HOME}/show/${encodeURIComponent(id).replaceAll('%20', '+')}`,
    refs: Array.from(links, ([, name = '']) => ids.get(spaced(name)) ?? ''),
    extra: { categories: /^category: *(\S.*)$/m.exec(text)?.[1]?.split(',').map(spaced) },
    // As a reader sees it, and would copy it.
    text: text.replace(/\[\[![^[\]]*\]\]/g, '').replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1'),
    format: 'markdown',
  };
}
