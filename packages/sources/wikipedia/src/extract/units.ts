import { type Block, blocksOf, type Inline, plainText, type Template } from '@m2/mediawiki';
import type { Tables } from '../tables/read.js';
import type { TemplateRole } from '../tables/templates.js';
import { type Head, headOfText, splitHead } from './heads.js';

/** A block of the article, cut so that an item starts only where a unit does. */
export interface Unit {
  readonly block: Block;
  /** Set if the unit is one template, and nothing else. */
  readonly template?: Template;
  readonly role?: TemplateRole;
  /** The quotation, frame or folded part that it lies in. An item that starts in a box ends with it. */
  readonly box?: Box;
}

export interface Box {
  /** Its title, if that is the head of an item. */
  readonly head: Head | undefined;
  readonly start: number;
}

const OWN_UNIT: readonly (TemplateRole | undefined)[] = [
  'theorem',
  'proof',
  'equation',
  'term',
  'defn',
  'box',
  'open',
  'close',
];
const TITLES = ['title', 'header', 'heading'];
const CONTENTS = ['text', 'quote', 'content', 'contents'];

export const paramOf = ({ params }: Template, ...names: string[]) =>
  names
    .map((name) => params.get(name))
    .find((value) => value?.some((node) => node.type !== 'text' || node.text.trim()));

export function unitsOf(blocks: readonly Block[], tables: Tables, outer?: Box): Unit[] {
  let box = outer;
  const inBox = (
    start: number,
    title: readonly Inline[] | undefined,
    content: readonly (readonly Inline[])[],
  ) => {
    const head = headOfText(plainText(title));
    const shown = head || !title ? content : [title, ...content];
    return unitsOf(shown.flatMap(blocksOf), tables, head || !box ? { head, start } : box);
  };

  return blocks
    .flatMap((block) =>
      block.type === 'paragraph' || /^:+$/.test(markerOf(block)) ? cutBlock(block, tables) : { block },
    )
    .flatMap((unit: Unit): Unit[] => {
      const { block, template, role } = unit;
      if (block.type === 'heading' && !outer?.head && box?.head === undefined) box = outer;
      if (
        block.type === 'table' &&
        block.rows.length <= 2 &&
        block.rows.every(({ cells }) => cells.length === 1)
      ) {
        const cells = block.rows.flatMap(({ cells }) => cells.map(({ children }) => children));
        return inBox(block.start, cells.length > 1 ? cells.shift() : undefined, cells);
      }
      if (template && role === 'box') {
        const hasTitleFirst = /^(?:hidden|show)$/.test(template.name) && !paramOf(template, ...TITLES);
        const title = paramOf(
          template,
          ...TITLES,
          ...(hasTitleFirst ? ['1'] : template.name === 'collapse' ? ['2'] : []),
        );
        return inBox(block.start, title, [
          paramOf(template, ...CONTENTS, ...(hasTitleFirst ? ['2'] : ['1', '2'])) ?? [],
        ]);
      }
      if (template && (role === 'open' || role === 'close')) {
        const head = headOfText(plainText(paramOf(template, ...TITLES, '1')));
        box = role === 'open' ? { head, start: block.start } : outer;
        return [];
      }
      const frames = block.children.filter((node) => node.type === 'html' && node.name === 'blockquote');
      const isClosing = (node?: Inline) => node?.type === 'html' && node.closes;
      if (frames[0] && !isClosing(frames[0])) box ??= { head: undefined, start: block.start };
      const placed = { ...unit, ...(box && { box }) };
      if (isClosing(frames.at(-1)) && !box?.head) box = outer;
      return [placed];
    });
}

export const markerOf = (block: Block | undefined) => (block?.type === 'item' ? block.marker : '');

/** Cuts around each template that stands for a block, and before each line that starts with a head. */
function cutBlock(block: Block, tables: Tables): Unit[] {
  const units: Unit[] = [];
  let nodes: Inline[] = [];
  const blockOf = (children: Inline[]) => ({
    ...block,
    children,
    start: children[0]?.start ?? 0,
    end: children.at(-1)?.end ?? 0,
  });
  const flush = () => {
    if (nodes.some((node) => node.type !== 'text' || node.text.trim())) units.push({ block: blockOf(nodes) });
    nodes = [];
  };
  for (const [index, node] of block.children.entries()) {
    const role = node.type === 'template' ? tables.template(node.name) : undefined;
    if (node.type === 'template' && role && OWN_UNIT.includes(role)) {
      flush();
      units.push({ block: blockOf([node]), template: node, role });
      continue;
    }
    const endsLine =
      node.type === 'text'
        ? node.text === '\n'
        : node.type === 'html' && /^(?:br|blockquote|div)$/.test(node.name);
    const startsItem = endsLine && splitHead(block.children.slice(index + 1, index + 25));
    const isOpening = node.type === 'html' && !node.closes && node.name !== 'br';
    if (startsItem && isOpening) flush();
    nodes.push(node);
    if (startsItem && !isOpening && plainText(nodes) !== '') flush();
  }
  flush();
  return units;
}
