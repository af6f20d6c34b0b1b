import { WRITING_LEVELS, type WritingLevel } from '@m2/cards';
import type { Evidence } from '@m2/status';

const KINDS = ['course', 'book', 'notes', 'survey', 'article', 'reference', 'problems'] as const;
const PROOFS = ['all', 'main', 'none'] as const;
const FORMATS = ['html', 'latex', 'pretext', 'blueprint', 'jats', 'cartridge', 'myst', 'typst', 'slides'];

/** What `volumes/ID.yaml` says. spec/volumes.md defines it. */
export interface VolumeFields {
  readonly id: string;
  readonly title: string;
  readonly editors: readonly string[];
  readonly kind: (typeof KINDS)[number];
  readonly targets: readonly string[];
  readonly audience?: string;
  readonly assumes?: readonly string[];
  readonly release?: string;
  readonly wiki?: string;
  readonly licence?: string;
  readonly levels?: { readonly writing?: WritingLevel; readonly evidence?: Evidence };
  readonly proofs?: (typeof PROOFS)[number];
  readonly exercises?: { readonly per_section?: number; readonly difficulty?: readonly [number, number] };
  readonly choose?: Readonly<Record<string, string>>;
  readonly notation?: Readonly<Record<string, string>>;
  readonly conventions?: readonly {
    readonly convention: string;
    readonly option: string;
    readonly differ?: Readonly<Record<string, string>>;
  }[];
  readonly outline?: readonly (Titled & {
    readonly sections: readonly (Titled & { readonly nodes: readonly string[] })[];
  })[];
  readonly glue?: readonly GlueFields[];
  readonly formats?: readonly string[];
}

interface Titled {
  readonly id?: string;
  readonly title: string;
}

export interface GlueFields {
  readonly at: string;
  readonly text?: string;
  readonly file?: string;
  readonly writer?: string;
  readonly run?: string;
  readonly confirmed?: string;
}

const text = { type: 'string', minLength: 1 };
const count = { type: 'integer', minimum: 0 };
const mapping = { type: 'object', additionalProperties: text };
const list = (items: object, minItems = 0) => ({ type: 'array', items, minItems });
const record = (properties: object, ...required: string[]) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
const id = { type: 'string', pattern: '^[A-Za-z0-9][\\w-]*$', description: 'letters, digits and hyphens' };
const section = record({ id, title: text, nodes: list(text, 1) }, 'title', 'nodes');

export const VOLUME_SCHEMA = record(
  {
    version: count,
    id,
    title: text,
    editors: list(text, 1),
    kind: { enum: KINDS },
    targets: list(text, 1),
    audience: text,
    assumes: list(text),
    release: {
      type: 'string',
      pattern: '^\\d{4}\\.\\d\\d(\\.\\d+)?$',
      description: 'a release, such as 2027.03',
    },
    wiki: {
      type: 'string',
      pattern: '^https?://[^\\s?#]+$',
      description: 'an address that starts with https://',
    },
    licence: text,
    levels: record({
      writing: { enum: WRITING_LEVELS },
      evidence: { enum: ['E0', 'E1', 'E2', 'E3', 'E4', 'E5'] },
    }),
    proofs: { enum: PROOFS },
    exercises: record({ per_section: count, difficulty: { ...list(count, 2), maxItems: 2 } }),
    choose: mapping,
    notation: mapping,
    conventions: list(record({ convention: text, option: text, differ: mapping }, 'convention', 'option')),
    outline: list(record({ id, title: text, sections: list(section, 1) }, 'title', 'sections'), 1),
    // A missing writer is for PC7 to report.
    glue: list(record({ at: text, text, file: text, writer: text, run: text, confirmed: text }, 'at')),
    formats: list({ enum: FORMATS }),
  },
  ...['id', 'title', 'editors', 'kind', 'targets'],
);

/** What a kind of volume is like, unless its file says otherwise. */
export function mannerOf({ kind, proofs }: VolumeFields) {
  const isProofless = kind === 'survey' || kind === 'reference';
  return {
    proofs: proofs ?? (isProofless ? 'none' : kind === 'book' ? 'all' : 'main'),
    isArticle: kind === 'article' || kind === 'survey',
    hasRemarks: kind !== 'reference',
    hasSolutionsApart: kind === 'course' || kind === 'book',
    hasIndex: kind === 'book' || kind === 'reference',
  };
}
