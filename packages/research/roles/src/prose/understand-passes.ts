import { M2Error } from '@m2/diagnostics';
import type { ArxivItem, ArxivPaper } from '@m2/inventory';
import { parseMsc } from '@m2/msc';
import { foldText, quote } from '@m2/text';

/** What a model says of one item. Its form has been checked against the pass's `properties`. */
export interface Reading {
  readonly item: string;
  readonly kind?: string;
  readonly confidence?: number;
  readonly msc?: readonly string[];
  readonly concepts?: readonly { readonly wikidata?: string; readonly name?: string }[];
  readonly defines?: readonly string[];
}

interface Setting {
  readonly paper: ArxivPaper;
  /** Undefined if the tree has no records of Wikidata. */
  isOnWikidata(id: string): boolean | undefined;
}

interface Pass {
  readonly brief: string;
  readonly required: readonly string[];
  readonly properties: Readonly<Record<string, object>>;
  covers(item: ArxivItem): boolean;
  /** What is kept of a reading. Throws an `M2Error` for one that may not be. */
  factsOf(reading: Reading, item: ArxivItem, setting: Setting): object;
}

const KINDS = 'statement definition example counterexample conjecture problem exercise proof context'.split(
  ' ',
);
/** Room for a term, and none for a sentence of the paper. */
const TERM = { type: 'string', maxLength: 60, pattern: '^\\S+( \\S+){0,5}$' };

const classify: Pass = {
  brief: 'Give the kind of each item, and your confidence.',
  required: ['kind', 'confidence'],
  properties: {
    kind: { type: 'string', enum: KINDS },
    confidence: { type: 'number', minimum: 0, maximum: 1 },
  },
  covers: ({ kind, type }) => kind === 'unknown' || kind === 'problem' || type === 'remark',
  factsOf: ({ kind, confidence }) => ({ kind, confidence }),
};

const concepts: Pass = {
  brief: 'Give the MSC2020 codes and the concepts of each item.',
  required: ['msc', 'concepts'],
  properties: {
    msc: { type: 'array', minItems: 1, maxItems: 3, items: { type: 'string' } },
    concepts: {
      type: 'array',
      maxItems: 8,
      items: {
        ...{ type: 'object', additionalProperties: false, minProperties: 1, maxProperties: 1 },
        properties: { wikidata: { type: 'string', pattern: '^Q[1-9][0-9]{0,11}$' }, name: TERM },
      },
    },
    defines: { type: 'array', maxItems: 8, items: TERM },
  },
  covers: ({ kind, text }) => kind !== 'proof' && kind !== 'context' && text !== undefined,
  factsOf({ msc = [], concepts: named = [], defines = [] }, item, { paper, isOnWikidata }) {
    const refuse = (why: string): never => {
      throw new M2Error('refused', `${item.tag}: ${why}`);
    };
    if (defines.length > 0 && (paper.class !== 'open' || item.kind !== 'definition'))
      refuse('only a definition of an open paper has "defines"');
    const absent = defines.find((term) => !foldText(item.text ?? '').includes(foldText(term)));
    if (absent) refuse(`its text does not have the term ${quote(absent)}`);
    return {
      msc: msc.map((code) => parseMsc(code) ?? refuse(`${quote(code)} is no MSC code`)),
      concepts: named.map(({ wikidata, name }) => {
        if (!wikidata) return { name, flag: 'new-concept' };
        const isThere = isOnWikidata(wikidata);
        if (isThere === false) refuse(`${wikidata} is no record of Wikidata here, so give a name`);
        return isThere ? { wikidata } : { wikidata, flag: 'unchecked' };
      }),
      ...(defines.length > 0 && { defines }),
    };
  },
};

export const PASSES: ReadonlyMap<string, Pass> = new Map(Object.entries({ classify, concepts }));
