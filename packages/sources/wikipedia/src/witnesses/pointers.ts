import { plainText, targetOf } from '@m2/mediawiki';
import { foldText } from '@m2/text';
import { readHeaded, writeHeaded } from '../corpus/headed.js';
import { pagePath } from '../corpus/paths.js';
import { fault, markdownTable } from '../corpus/text-files.js';
import { spanOf } from '../extract/drafts.js';
import type { Item } from '../extract/item.js';
import { bodyNodes, type Reading, type Section } from '../extract/reading.js';

/** A redirect to a part of an article, or all the links to one part. */
export interface Pointer {
  readonly type: 'redirect' | 'link';
  /** The redirect's title, or that of the first article that links. */
  readonly from: string;
  readonly anchor: string;
  /** How many articles link. */
  readonly count?: number;
}

export interface MatchedPointer {
  readonly pointer: Pointer;
  readonly item: Item | undefined;
  readonly finding: 'broken-anchor' | 'template-anchor' | undefined;
}

export function readPointers(root: string, page: number): readonly Pointer[] | undefined {
  const [path, remedy] = [pagePath('pointers', page), 'Run: m2 wp pointers'];
  const pointers = readHeaded<{ pointers: Pointer[] }>(root, path, { pointers: 'records' }, remedy)?.pointers;
  if (pointers?.some(({ from, anchor }) => typeof from !== 'string' || typeof anchor !== 'string'))
    throw fault(path, 1, 'a pointer lacks its "from" or its "anchor"', remedy);
  return pointers;
}

export function writePointers(
  root: string,
  header: { page: number; title: string; dump: string; links_read: boolean; pointers: readonly Pointer[] },
): void {
  const rows = header.pointers.map(({ type, from, anchor }) => [type, from, anchor]);
  writeHeaded(
    root,
    pagePath('pointers', header.page),
    header,
    `# ${header.title}\n\n${markdownTable(['Type', 'From', 'Anchor'], rows)}`,
  );
}

/** The witness W-in. It adds to `items` an object for each section that is pointed to and holds none. */
export function matchPointers(
  reading: Reading,
  items: Item[],
  pointers: readonly Pointer[],
  htmlAnchors: ReadonlySet<string> | undefined,
): MatchedPointer[] {
  const { units, sections } = reading;
  const anchors = anchorsOf(reading);
  const ofSection = (section: Section, { type, from }: Pointer): Item => {
    const held = items.find((item) => item.section === section);
    if (held) return held;
    const [kind, name] =
      type === 'redirect' ? (['pointer-item', from] as const) : (['section', section.title] as const);
    const first = section.title && section.first + 1 < section.end ? section.first + 1 : section.first;
    const made: Item = { ...spanOf(units, first, section.end), kind, name, from: 'pointer', section };
    items.push(made);
    return made;
  };
  const at = ({ section, offset }: Anchor, pointer: Pointer) => {
    const around = items.filter(({ start, end }) => offset !== undefined && start <= offset && offset < end);
    return around.sort((a, b) => a.end - a.start - (b.end - b.start))[0] ?? ofSection(section, pointer);
  };
  const byName = (pointer: Pointer) => {
    const names = [pointer.anchor, ...(pointer.type === 'redirect' ? [pointer.from] : [])].map(foldText);
    const section = sections.find(({ title }) => title && names.includes(foldText(title)));
    return (
      items.find(({ name }) => name && names.includes(foldText(name))) ??
      (section && ofSection(section, pointer))
    );
  };

  // Redirects go first, since they can name an item.
  return pointers
    .toSorted((a, b) => Number(a.type === 'link') - Number(b.type === 'link'))
    .map((pointer) => {
      const anchor = anchors.get(pointer.anchor) ?? anchors.get(withoutOldEscapes(pointer.anchor));
      const item = anchor ? at(anchor, pointer) : byName(pointer);
      if (item && pointer.type === 'redirect' && item.name !== pointer.from)
        item.aliases = [...(item.aliases ?? []), pointer.from];
      const finding = anchor
        ? undefined
        : htmlAnchors?.has(pointer.anchor)
          ? 'template-anchor'
          : 'broken-anchor';
      return { pointer, item, finding };
    });
}

/** MediaWiki once wrote `.28` for `(` in an anchor, and such links still work. */
const withoutOldEscapes = (anchor: string) =>
  targetOf(`#${anchor.replace(/\.(?=[2-9A-F][\dA-F])/g, '%')}`).anchor;

interface Anchor {
  readonly section: Section;
  /** Undefined for one of the section's heading. */
  readonly offset: number | undefined;
}

function anchorsOf({ units, sections, tables }: Reading): Map<string, Anchor> {
  const anchors = new Map<string, Anchor>();
  const add = (written: string | undefined, anchor: Anchor) => {
    const name = targetOf(`#${written ?? ''}`).anchor;
    if (name && !anchors.has(name)) anchors.set(name, anchor);
  };
  for (const [index, section] of sections.entries()) {
    add(section.anchor, { section, offset: undefined });
    for (let at = section.first; at < section.end; at++) {
      const block = units[at]?.block;
      if (!block) continue;
      for (const node of bodyNodes([block], tables)) {
        const role = node.type === 'template' ? tables.template(node.name) : undefined;
        if (!('attributes' in node && node.attributes.id) && role !== 'anchor' && role !== 'term') continue;
        // An anchor on the line above a heading belongs to that heading.
        const next = at === section.end - 1 && plainText([block]) === '' ? sections[index + 1] : undefined;
        const anchor = {
          section: next ?? section,
          offset: next || block.type === 'heading' ? undefined : node.start,
        };
        if ('attributes' in node) add(node.attributes.id, anchor);
        if (node.type !== 'template') continue;
        for (const [key, value] of node.params) {
          if (!/^(?:\d+|id|term)$/.test(key)) continue;
          add(plainText(value), anchor);
          if (role === 'term') add(plainText(value).toLowerCase(), anchor);
        }
      }
    }
  }
  return anchors;
}
