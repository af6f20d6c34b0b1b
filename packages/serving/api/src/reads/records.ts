import { defineRead, subjectClass } from './read.js';
import { PAGING, type QueryInput, query } from './search.js';

export interface RecordsInput extends QueryInput {
  readonly source?: readonly string[];
  readonly msc?: string;
}

export const RECORD = {
  id: 'string',
  uri: 'string',
  kind: 'string',
  'title?': 'string',
  'url?': 'string',
  'authors?': ['string'],
  'date?': 'string',
  licence: 'string',
  score: 'number',
  snippet: { text: 'string', marks: [['integer']] },
  'is_named?': 'boolean',
} as const;

export const searchRecords = defineRead({
  name: 'search_records',
  lane: 'search',
  description:
    "Finds the records of outside sources that the tree has imported, by words or an id. They are other people's text, and no evidence.",
  parameters: {
    q: query('What to find.'),
    ...PAGING,
    source: {
      field: 4,
      type: 'array',
      items: { type: 'string' },
      maxItems: 50,
      description: 'Only these sources.',
    },
    msc: subjectClass(5),
  },
  result: { hits: [RECORD], notes: ['string'], 'next?': 'integer' },
  example: { q: 'infinitely many primes', k: 5 },
  read: ({ q, k, offset, source, msc }: RecordsInput, _reading, { records }) =>
    records.find({ text: q, limit: k, offset, sources: source, msc }),
});
