import type { Block, Inline } from '@m2/mediawiki';
import type { ItemKind } from '../tables/headings.js';
import type { BUILT_IN_WAIVERS, CueType } from '../tables/waivers.js';
import type { Section } from './reading.js';

/** An object of an article, before it has a number. */
export interface Item {
  /** An `entry` is of a list article. A `section` is no item: it stands for prose that a link points to. */
  readonly kind: ItemKind | 'entry' | 'pointer-item' | 'section';
  name?: string | undefined;
  /** The head as it is written, such as `Lemma 2`. */
  readonly label?: string | undefined;
  readonly from: CueType | 'lead' | 'pointer';
  readonly section: Section;
  readonly start: number;
  readonly end: number;
  readonly content: readonly (Block | Inline)[];
  /** The units that it is made of. A row of a table, or what lies deep in a template, has none. */
  readonly units?: readonly [first: number, end: number] | undefined;
  aliases?: string[];
}

/** A sign in the text that an item is there. */
export interface Cue {
  readonly type: CueType;
  readonly label: string;
  readonly start: number;
  readonly item?: Item | undefined;
  readonly waiver?: keyof typeof BUILT_IN_WAIVERS | undefined;
}
