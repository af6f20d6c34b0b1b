import { posix } from 'node:path';
import type { Snapshot } from '@m2/ingest';
import { childrenNamed, parseXml, textOf, type XmlElement } from '@m2/xml';
import { plainTitle } from '../../tex.js';
import { readDocument } from '../latex/document.js';
import { latexOf } from '../latex/write.js';
import { unlessRefused } from '../one-of-many.js';
import { kindOfType, type Passage } from './passages.js';
import { latexOfChildren, PRETEXT_MACROS } from './pretext-latex.js';

interface Placed extends XmlElement {
  readonly path: string;
  readonly children: readonly (Placed | string)[];
}

const DIVISION = /^(?:chapter|appendix|section|subsection)$/;
/** A picture's own language has elements such as `definition`. */
const PICTURE = /^(?:image|prefigure|interactive)$/;
const MAX_INCLUDES = 20_000;
const MAX_DEPTH = 256;

/** Reports a file of the book that is missing or cut short, and refuses the book if that is its entry. */
export function passagesOfPretext(snapshot: Snapshot, entry: string): Passage[] {
  const book = readBook(snapshot, entry);
  const macros = childrenNamed(book, 'docinfo', 'macros').map((each) => textOf(each));
  const { readFragment } = readDocument(snapshot, entry, () => [PRETEXT_MACROS, ...macros].join('\n'));
  const expanded = ({ path }: Placed, element: XmlElement) => {
    const text = latexOfChildren(element);
    return latexOf(readFragment(text, { file: { path, text }, offset: 0 }));
  };
  const titleOf = (element: Placed) =>
    childrenNamed(element, 'title').map((title) => plainTitle(expanded(element, title)).trim())[0];

  const passages: Passage[] = [];
  const walk = (parent: Placed, section: string | undefined, around: Passage | undefined) => {
    let last = around;
    for (const element of elementsIn(parent)) {
      const { name: type, path, line, attributes } = element;
      const kind = kindOfType(type);
      const passage = kind && {
        ...{ path, line, type, kind, section },
        label: attributes['xml:id'] ?? attributes.label,
        innerLabels: attributesIn(element, 'xml:id'),
        title: titleOf(element),
        text: expanded(element, element),
        cites: attributesIn(element, 'ref').flatMap((refs) => refs.split(/[\s,]+/)),
        proves: kind === 'proof' ? (attributes.ref ?? last) : undefined,
      };
      if (passage) passages.push(passage);
      if (kind === 'statement' && !around) last = passage;
      if (DIVISION.test(type)) walk(element, titleOf(element), undefined);
      else walk(element, section, passage ?? around);
    }
  };
  walk(book, undefined, undefined);
  return passages;
}

function elementsIn({ children }: Placed): Placed[] {
  return children.filter((child): child is Placed => typeof child !== 'string' && !PICTURE.test(child.name));
}

/** Within an element, but not within its proofs, which are passages of their own. */
function attributesIn(element: Placed, attribute: string): string[] {
  return elementsIn(element)
    .filter(({ name }) => name !== 'proof')
    .flatMap((child) => [child.attributes[attribute] ?? [], attributesIn(child, attribute)].flat());
}

/** The whole book, with each `xi:include` replaced by what it names. */
function readBook(snapshot: Snapshot, entry: string): Placed {
  let includes = 0;
  const rootOf = (path: string) => parseXml(snapshot.text(path), path);
  const placed = (element: XmlElement, open: readonly string[], depth: number): Placed => {
    const path = open.at(-1) ?? entry;
    if (depth > MAX_DEPTH) snapshot.refuse(path, element.line, `elements are nested over ${MAX_DEPTH} deep`);
    const children = element.children.flatMap((child): (Placed | string)[] => {
      if (typeof child === 'string') return [child];
      if (PICTURE.test(child.name)) return [];
      if (!child.name.endsWith(':include')) return [placed(child, open, depth + 1)];
      if (++includes > MAX_INCLUDES)
        snapshot.refuse(path, child.line, `the book includes over ${MAX_INCLUDES} files`);
      const target = posix.join(posix.dirname(path), child.attributes.href ?? '');
      if (child.attributes.parse === 'text') return snapshot.has(target) ? [snapshot.text(target)] : [];
      const fault = open.includes(target) ? 'includes itself' : !snapshot.has(target) && 'is missing';
      if (fault) snapshot.report(path, child.line, `${target} ${fault}`);
      const root = !fault && unlessRefused(snapshot, target, () => rootOf(target));
      return root ? [placed(root, [...open, target], depth + 1)] : [];
    });
    return { ...element, path, children };
  };
  return placed(rootOf(entry), [entry], 0);
}
