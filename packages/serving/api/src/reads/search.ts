import type { Parameter } from '@m2/methods';
import { KINDS, type Kind } from '@m2/node';
import type { Page, SearchHit, SearchQuery } from '@m2/search';
import { EVIDENCE_LEVELS, type Evidence } from '@m2/status';
import type { Reading } from '../builds/reading.js';
import {
  defineRead,
  type NodeInput,
  offset,
  optional,
  reference,
  SOME_NODE,
  subjectClass,
  words,
} from './read.js';

export interface RankedInput {
  readonly k?: number;
  readonly offset?: number;
}

export interface QueryInput extends RankedInput {
  readonly q: string;
}

export interface SearchInput extends QueryInput {
  readonly kind?: readonly Kind[];
  readonly channel?: SearchQuery['channels'];
  readonly open?: boolean;
  readonly msc?: string;
  readonly evidence?: readonly Evidence[];
}

const LONGEST_QUERY = 20_000;
/** Of a node's text, what stands for it in a search for its like. */
const TELLING_LENGTH = 2000;

export const query = (description: string): Parameter => ({
  ...reference(1, description),
  maxLength: LONGEST_QUERY,
});

export const PAGING = {
  k: { field: 2, type: 'integer', minimum: 1, maximum: 100, default: 10, description: 'How many results.' },
  offset: offset(3, 1800),
} as const;

const RANKED = { score: 'number', ranks: { '*': 'integer' } } as const;

const OF_HITS = {
  lane: 'search',
  result: {
    hits: [
      {
        id: 'string',
        kind: 'string',
        name: 'string',
        evidence: 'string',
        ...RANKED,
        snippet: { text: 'string', marks: [['integer']] },
        'formula?': 'string',
        'declaration?': { name: 'string', module: 'string', type: 'string' },
      },
    ],
    notes: ['string'],
    'next?': 'integer',
  },
} as const;

function shownHits({ hits, notes, next }: Page<SearchHit>, reading: Reading): Page<SearchHit> {
  return { hits: reading.shown(hits, ({ id, replaces = [] }) => [id, ...replaces]), notes, next };
}

export const search = defineRead({
  ...OF_HITS,
  name: 'search',
  description:
    'Finds nodes by words, a LaTeX formula, a Lean type or an identifier. Start here, then use get.',
  parameters: {
    q: query('What to find. Nothing in it is an operator.'),
    ...PAGING,
    kind: words(4, KINDS, 'Only nodes of these kinds.'),
    channel: words(
      5,
      ['lexical', 'formula', 'formal', 'embedding'],
      'Only these. By default, those that suit.',
    ),
    open: { field: 6, type: 'boolean', description: 'Rank open problems and weak evidence first.' },
    msc: subjectClass(7),
    evidence: words(8, EVIDENCE_LEVELS, 'Only at these levels.'),
  },
  example: { q: 'infinitely many primes', k: 5 },
  async read({ q, k, kind, channel, ...rest }: SearchInput, reading, { find }) {
    return shownHits(await find({ ...rest, text: q, limit: k, kinds: kind, channels: channel }), reading);
  },
});

export const searchFormal = defineRead({
  ...OF_HITS,
  name: 'search_formal',
  description:
    'Finds Lean declarations, with the nodes that bind them. One with no node has the id lean:NAME.',
  parameters: { q: query('A Lean type with _ for what may vary, a goal, or some constants.'), ...PAGING },
  example: { q: 'List.length (_ ++ _) = _' },
  read: async ({ q, k, offset }: QueryInput, reading, { find }) =>
    shownHits(await find({ text: q, limit: k, offset, channels: ['formal'] }), reading),
});

export const searchFormula = defineRead({
  ...OF_HITS,
  name: 'search_formula',
  description: 'Finds nodes with a formula of the same structure, whatever its letters.',
  parameters: { q: query('LaTeX.'), ...PAGING },
  example: { q: 'a^{q-1} \\equiv 1 \\pmod{q}' },
  read: async ({ q, k, offset }: QueryInput, reading, { find }) =>
    shownHits(await find({ text: q, limit: k, offset, channels: ['formula'] }), reading),
});

export const similar = defineRead({
  ...OF_HITS,
  name: 'similar',
  description:
    "The nodes nearest to a node, by the embedding and the words of its text. Use it to look for a node's duplicates.",
  parameters: { ref: reference(1), ...PAGING, kind: words(4, KINDS, 'Only nodes of these kinds.') },
  example: { ref: SOME_NODE, k: 5 },
  async read(input: NodeInput & RankedInput & Pick<SearchInput, 'kind'>, reading, { find }) {
    const { ref, k = 10, offset = 0, kind: kinds } = input;
    const tag = reading.subject(ref);
    const { fields, body } = reading.node(tag);
    const text = `${fields.name}\n${body.slice(0, TELLING_LENGTH)}`;
    // The node may stand anywhere in its own ranking, so pages are cut after it is taken out.
    const { hits, notes } = await find({
      text,
      kinds,
      limit: offset + k + 2,
      channels: ['embedding', 'lexical'],
    });
    const others = hits.filter(({ id }) => id !== tag);
    const next = others.length > offset + k ? offset + k : undefined;
    return shownHits({ hits: others.slice(offset, offset + k), notes, next }, reading);
  },
});

export const premises = defineRead({
  name: 'premises',
  lane: 'search',
  description: 'The Lean theorems that may help to prove a goal.',
  parameters: {
    goal: query('The goal as Lean prints it, or a proposition.'),
    ...PAGING,
    ref: optional(reference(4, 'The node that the goal belongs to. What it uses ranks high.')),
  },
  result: {
    hits: [{ name: 'string', module: 'string', type: 'string', tags: ['string'], ...RANKED }],
    notes: ['string'],
    'next?': 'integer',
  },
  example: { goal: 'a b : Nat ⊢ a * b = b * a' },
  async read(input: RankedInput & { readonly goal: string; readonly ref?: string }, reading, search) {
    const { goal, k: limit, offset, ref } = input;
    const { hits, notes, next } = await search.premises({
      goal,
      limit,
      offset,
      node: ref && reading.subject(ref),
    });
    return { hits: reading.shown(hits, ({ tags }) => tags), notes, next };
  },
});
