import { type Block, type Inline, inlinesOf, parseWikitext, plainText } from '@m2/mediawiki';
import type { HeadingRole } from '../tables/headings.js';
import type { Tables } from '../tables/read.js';
import { kindOfResult } from './heads.js';
import { type Unit, unitsOf } from './units.js';

export type ArticleType = 'concept' | 'result' | 'list' | 'glossary' | 'biography' | 'disambiguation';

/** Its units are those from `first` up to `end`, and with its subsections up to `endOfAll`. */
export interface Section {
  /** Empty for the lead. */
  readonly title: string;
  readonly anchor: string;
  readonly level: number;
  readonly role: HeadingRole | undefined;
  readonly parent: Section | undefined;
  readonly isBack: boolean;
  readonly first: number;
  end: number;
  endOfAll: number;
}

/** An article, taken apart. */
export interface Reading {
  readonly title: string;
  readonly type: ArticleType;
  readonly blocks: readonly Block[];
  readonly units: readonly Unit[];
  readonly sections: readonly Section[];
  readonly categories: readonly string[];
  readonly description: string;
  readonly tables: Tables;
}

export function readingOf(title: string, wikitext: string, tables: Tables): Reading {
  const blocks = parseWikitext(wikitext);
  const nodes = [...inlinesOf(blocks)];
  const templates = nodes.filter((node) => node.type === 'template');
  const links = nodes.flatMap((node) => (node.type === 'link' && node.role === 'category' ? node.title : []));
  const categories = [...new Set(links.map((name) => name.replace(/^category ?: ?/i, '')))];
  const description = plainText(templates.find(({ name }) => name === 'short description')?.params.get('1'));
  const units = unitsOf(blocks, tables);

  let type: ArticleType = kindOfResult(title) ? 'result' : 'concept';
  if (/^(?:lists?|table|outline|index) of /i.test(title)) type = 'list';
  if (/^glossary of /i.test(title)) type = 'glossary';
  if (categories.some((name) => /(?: births| deaths|^Living people)$/.test(name))) type = 'biography';
  if (templates.some(({ name }) => /^(?:disambig\w*|dab|mathdab|hndis)$| disambiguation$/.test(name)))
    type = 'disambiguation';
  return { title, type, blocks, units, sections: sectionsOf(units, tables), categories, description, tables };
}

function sectionsOf(units: readonly Unit[], tables: Tables): Section[] {
  const whole = { end: units.length, endOfAll: units.length };
  const lead = {
    title: '',
    anchor: '',
    level: Infinity,
    role: undefined,
    parent: undefined,
    isBack: false,
    first: 0,
  };
  let last: Section = { ...lead, ...whole };
  const sections = [last];
  const counts = new Map<string, number>();
  for (const [first, { block }] of units.entries()) {
    if (block.type !== 'heading') continue;
    last.end = first;
    let parent: Section | undefined = last;
    for (; parent && parent.level >= block.level; parent = parent.parent) parent.endOfAll = first;
    const title = plainText(block.children).replace(/\s+/g, ' ');
    // MediaWiki numbers a repeated heading, and its anchors hold no markup.
    const written = title.replace(/[_^]\{([^{}]*)\}/g, '$1').replaceAll('$', '');
    const count = (counts.get(written) ?? 0) + 1;
    counts.set(written, count);
    const role = tables.heading(title.replace(/^\d+[.)] |[.:]$/g, ''));
    // "Notes" under a proof or an example is part of the mathematics.
    const isBack = parent ? parent.isBack : role === 'back';
    last = {
      title,
      anchor: count > 1 ? `${written} ${count}` : written,
      level: block.level,
      role,
      parent,
      isBack,
      first,
      ...whole,
    };
    sections.push(last);
  }
  return sections;
}

/** The nodes that the body shows: not those in footnotes. */
export function* bodyNodes(nodes: readonly (Block | Inline)[], tables: Tables): Generator<Inline> {
  let note: Inline | undefined;
  for (const node of inlinesOf(nodes)) {
    if (note && node.start >= note.start && node.end <= note.end) continue;
    const isNote =
      node.type === 'template'
        ? tables.template(node.name) === 'note' || /^(?:ref|note)list$/.test(node.name)
        : node.type === 'extension' && node.name.startsWith('ref');
    if (isNote) note = node;
    else yield node;
  }
}
