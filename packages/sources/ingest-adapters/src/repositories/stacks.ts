import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { type Labelled, labelledIn } from './stacks-chapter.js';

const REPOSITORY = onGitHub('stacks/stacks-project', 'master');
const HOME = 'https://stacks.math.columbia.edu';
const TAGS = 'tags/tags';
const PART = 'book-part-';
const KINDS: Readonly<Record<string, Item['kind']>> = {
  ...{ lemma: 'statement', proposition: 'statement', theorem: 'statement' },
  ...{ definition: 'definition', example: 'example', exercise: 'exercise' },
};

export const stacks: Adapter = {
  source: {
    id: 'stacks',
    name: 'The Stacks Project',
    kind: 'reference',
    home: HOME,
    licence: 'GFDL-1.2-or-later',
    licenceAt: REPOSITORY.page('COPYING'),
    authored: 'human',
    channel: 'git',
    attribution: `The Stacks Project Authors, The Stacks Project, ${HOME}`,
  },
  name: 'stacks/1',
  url: REPOSITORY.archive,
  reads: (path) => path === TAGS || /^[^/]+\.tex$/.test(path),
  *read(snapshot) {
    const tags = tagsIn(snapshot);
    const unplaced = new Set(tags.keys());
    const itemOf = (label: string, rest: Omit<Item, 'id'>): Item => {
      const id = tags.get(label)?.tag ?? '';
      unplaced.delete(label);
      return { id, url: `${HOME}/tag/${id}`, ...rest, extra: { label, ...rest.extra } };
    };
    for (const [label, { line }] of tags) {
      const title = label.slice(PART.length).replaceAll('-', ' ');
      if (label.startsWith(PART))
        yield itemOf(label, { kind: 'section', type: 'part', title, locator: `${TAGS}:${line}` });
    }
    const listed = snapshot.text('chapters.tex').matchAll(/\\hyperref\[([\w-]+)-section-phantom\]/g);
    for (const stem of new Set(Array.from(listed, ([, each = '']) => each))) {
      // The index is made when the book is built, and has a tag but no file.
      if (stem === 'index' && !snapshot.has('index.tex')) continue;
      const tagOf = (label: string | undefined) =>
        (tags.get(`${stem}-${label}`) ?? tags.get(label ?? ''))?.tag;
      for (const found of labelledIn(snapshot, `${stem}.tex`)) {
        if (unplaced.has(`${stem}-${found.label}`))
          yield itemOf(`${stem}-${found.label}`, fieldsOf(found, stem, tagOf));
      }
    }
    for (const label of unplaced) {
      const line = tags.get(label)?.line ?? 1;
      if (label === 'index-section-phantom')
        yield itemOf(label, { kind: 'section', type: 'chapter', title: 'Index', locator: `${TAGS}:${line}` });
      else snapshot.report(TAGS, line, `no chapter has the label ${label}`);
    }
  },
};

function tagsIn(snapshot: Snapshot): Map<string, { tag: string; line: number }> {
  const tags = new Map<string, { tag: string; line: number }>();
  let line = 0;
  for (const text of snapshot.lines(TAGS)) {
    line++;
    if (/^\s*(?:#|$)/.test(text)) continue;
    const [, tag, label] = /^\s*([0-9A-Z]{4})\s*,\s*(\S+)\s*$/.exec(text) ?? [];
    if (!tag || !label) return snapshot.refuse(TAGS, line, 'the line is not TAG,label');
    tags.set(label, { tag, line });
  }
  return tags;
}

function fieldsOf(
  found: Labelled,
  stem: string,
  tagOf: (label: string | undefined) => string | undefined,
): Omit<Item, 'id'> {
  const { type, title, line, section } = found;
  const text = found.lines.join('\n');
  return {
    kind: KINDS[type] ?? 'section',
    type,
    title,
    locator: `${stem}.tex:${line}`,
    refs: Array.from(text.matchAll(/\\ref\{([^}]+)\}/g), ([, label]) => tagOf(label) ?? ''),
    extra: { chapter: tagOf('section-phantom'), section: tagOf(section) },
    text,
    format: 'latex',
  };
}
