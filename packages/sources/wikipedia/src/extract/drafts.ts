import { type Block, type Inline, inlinesOf } from '@m2/mediawiki';
import type { Cue, Item } from './item.js';
import type { Reading } from './reading.js';
import { markerOf, type Unit } from './units.js';

export type Draft = Omit<Item, 'section' | 'from'> & { readonly from: Cue['type'] };

export const LONGEST_LABEL = 80;
export const hasWords = (text: string) => /[\p{L}\p{N}\p{Sm}]/u.test(text.replaceAll('|', ''));

export const hasFigure = (nodes: readonly (Block | Inline)[]) =>
  [...inlinesOf(nodes)].some(
    (node) =>
      (node.type === 'link' && node.role === 'file') ||
      ('name' in node && /^(?:gallery|imagemap|multiple image)$/.test(node.name)),
  );

export function spanOf(units: readonly Unit[], first: number, end: number) {
  const content = units.slice(first, end).map(({ block }) => block);
  return {
    content,
    start: content[0]?.start ?? 0,
    end: content.at(-1)?.end ?? 0,
    units: [first, end] as const,
  };
}

export interface Place {
  readonly reading: Reading;
  readonly unit: Unit;
  readonly at: number;
  /** The end of the section. */
  readonly limit: number;
}

export function endWhile(
  units: readonly Unit[],
  at: number,
  limit: number,
  goesOn: (next: Unit, last: Unit) => boolean,
) {
  let end = at + 1;
  while (end < limit && goesOn(units[end] as Unit, units[end - 1] as Unit)) end++;
  return end;
}

export const isUnder = ({ block }: Unit, marker: string) =>
  markerOf(block).length > marker.length || markerOf(block).startsWith(':');
