import type { LooseNode } from '@m2/node';
import type { Macros } from '@m2/notation';
import type { Status } from '@m2/status';
import type { Volume } from '../volume/read.js';

/**
 * A volume as its readers get it, in no format yet. Each `text` is Markdown, and each `title` is plain text
 * with formulas, like the name of a node.
 */
export interface Edition {
  readonly volume: Volume;
  /** `ID@RELEASE` */
  readonly name: string;
  readonly preface: string;
  readonly chapters: readonly Chapter[];
  readonly appendices: readonly Appendix[];
  readonly sources: readonly Source[];
  readonly symbols: readonly NotationRow[];
  /** Those of the tree, with the variants that the volume chose. */
  readonly macros: Macros;
  /** The tree's `macros/m2.sty`. */
  readonly macroPackage: string | undefined;
  readonly figures: ReadonlyMap<string, Uint8Array>;
  /** Where a link leads: one to a node by its tag or alias, or one to a place by its `#` and anchor. */
  locate(target: string): Destination | undefined;
}

export interface Destination {
  readonly anchor: string;
  readonly item?: Item;
  /** For a node outside the volume: its key in the list of cited nodes, and its page on the wiki. */
  readonly mark?: string;
  readonly address?: string | undefined;
}

interface Division {
  readonly anchor: string;
  readonly title: string;
  readonly text: string;
}

export interface Chapter extends Division {
  readonly number: string;
  readonly sections: readonly Section[];
}

/** The only section of a chapter may have no title. */
export interface Section extends Division {
  readonly number: string;
  readonly items: readonly Item[];
}

export interface Appendix extends Division {
  readonly entries: readonly { readonly anchor: string; readonly key: string; readonly text: string }[];
}

export interface Passage {
  readonly heading: string;
  readonly text: string;
}

/** The print of one node. */
export interface Piece {
  readonly node: LooseNode;
  readonly text: string;
  /** Its other sections. */
  readonly asides: readonly Passage[];
  /** One line of small print: its standing, its sources and its Lean names. */
  readonly note: string;
  /** The items that it uses. */
  readonly uses: readonly string[];
  readonly leanNames: readonly string[];
  readonly proofState: Status['proof_state'];
}

export interface Item extends Piece {
  readonly label: string;
  readonly number: string;
  readonly lead: Piece | undefined;
  readonly proofs: readonly Piece[];
  /** The hint, answer and solution of an exercise. */
  readonly help: readonly Passage[];
}

export interface Source {
  readonly anchor: string;
  readonly text: string;
}

export interface NotationRow {
  readonly tex: string;
  readonly text: string;
  /** The item that brings it in. */
  readonly tag: string;
}

/** The files of a format, by their paths in the edition's folder. */
export type Files = Map<string, string | Uint8Array>;

export function itemsOf({ chapters }: Pick<Edition, 'chapters'>): Item[] {
  return chapters.flatMap(({ sections }) => sections.flatMap(({ items }) => items));
}

export function nounOf({ kind, fields }: LooseNode): string {
  const noun = (kind === 'statement' && (fields.role ?? 'theorem')) || kind;
  return noun.charAt(0).toUpperCase() + noun.slice(1);
}

/** A tag is easier to read out and to copy in two halves. */
export function printedTag(tag: string): string {
  return tag.length === 10 ? `${tag.slice(0, 5)}-${tag.slice(5)}` : tag;
}

/** Of several proofs, each goes by its name. */
export function proofTitle({ proofs }: Item, { node }: Piece): string {
  return proofs.length > 1 ? node.name : 'Proof';
}

/** A topic or a concept is printed as running text, without its headings. */
export function runOn({ text, asides }: Piece): string {
  return [text, ...asides.map((aside) => aside.text)].join('\n\n').trim();
}
