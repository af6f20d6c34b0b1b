import { readHeaded } from '../corpus/headed.js';
import { pagePath } from '../corpus/paths.js';
import type { CueType } from '../tables/waivers.js';
import type { Comparison } from '../witnesses/html.js';
import type { MatchedPointer, Pointer } from '../witnesses/pointers.js';
import type { Item } from './item.js';
import type { ArticleType } from './reading.js';

/** Goes up whenever the same revision would give other objects or cues. */
export const EXTRACTOR = 1;

/** Lines are those of the article's file in `content/wikitext/`. */
export interface Census {
  readonly page: number;
  readonly title: string;
  readonly revision: number;
  readonly extractor: number;
  readonly type: ArticleType;
  readonly witnesses: readonly string[];
  readonly strength: 'weak' | 'normal' | 'strong';
  readonly objects: number;
  readonly formulas: number;
  readonly cues: readonly {
    readonly type: CueType;
    readonly line: number;
    readonly label: string;
    readonly object?: string | undefined;
    readonly waiver?: string | undefined;
  }[];
  readonly readings: readonly Comparison[];
  readonly pointers: readonly (Pointer & {
    readonly object?: string | undefined;
    readonly finding?: MatchedPointer['finding'];
  })[];
  readonly unmapped_templates: readonly string[];
  readonly unmapped_headings: readonly string[];
  readonly unconverted: readonly { readonly line: number; readonly cause: string }[];
}

export interface ArticleObject {
  readonly ref: string;
  readonly kind: Item['kind'];
  readonly name?: string | undefined;
  readonly label?: string | undefined;
  readonly from: Item['from'];
  readonly section?: string | undefined;
  readonly lines: readonly [number, number];
  /** The ref of the statement that a proof follows. */
  readonly proves?: string | undefined;
  readonly aliases?: readonly string[] | undefined;
}

const REMEDY = 'Run: m2 wp extract';

export function readCensus(root: string, page: number): Census | undefined {
  const fields = {
    page: 'number',
    revision: 'number',
    extractor: 'number',
    objects: 'number',
    formulas: 'number',
    strength: 'string',
    cues: 'records',
    readings: 'records',
    pointers: 'records',
    unconverted: 'records',
    unmapped_templates: 'strings',
    unmapped_headings: 'strings',
  } as const;
  return readHeaded<Census>(root, pagePath('census', page), fields, REMEDY);
}

export function readObjects(root: string, page: number) {
  type Objects = { page: number; revision: number; objects: readonly ArticleObject[] };
  const object = {
    ref: 'string',
    kind: 'string',
    from: 'string',
    lines: 'range',
    aliases: 'strings?',
  } as const;
  return readHeaded<Objects>(
    root,
    pagePath('objects', page),
    { page: 'number', revision: 'number', objects: [object] },
    REMEDY,
  );
}
