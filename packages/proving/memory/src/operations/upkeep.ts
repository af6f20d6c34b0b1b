import { listKeys, setKey } from '../access/keys.js';
import { rebuild } from '../attempts/derived.js';
import { compact, stats } from '../upkeep.js';
import { choice, name, needed, text, whole } from './fields.js';
import type { Operations } from './operation.js';

const KEY = { key: 'string', operator: 'string', role: 'string', quota: 'integer' } as const;
const PLAIN = { parameters: {}, example: {} };

export const UPKEEP: Operations<'about' | 'stats' | 'rebuild' | 'compact' | 'keys' | 'set_key'> = {
  about: {
    ...PLAIN,
    description: "The memory's id and clock, which a signed write names.",
    result: { id: 'string', time: 'number' },
    run: async ({ id, now }) => ({ id, time: now() }),
  },
  stats: {
    ...PLAIN,
    description: 'How much the memory holds, and of which worlds.',
    result: {
      ...{
        observations: 'integer',
        states: 'integer',
        rollups: 'integer',
        records: 'integer',
        entries: 'integer',
      },
      ...{ deposits: 'integer', waiting: 'integer', bytes: 'integer', worlds: ['string'] },
    },
    run: stats,
  },
  rebuild: {
    ...PLAIN,
    description: 'Drops the indexes of the memory, and makes them again.',
    right: 'admin',
    result: { states: 'integer' },
    run: (core, _input, admit) => rebuild(core, admit),
  },
  compact: {
    ...PLAIN,
    description: 'Drops raw observations older than seven days, and frees their room.',
    right: 'admin',
    result: { expired: 'integer', bytes_before: 'integer', bytes: 'integer' },
    run: (core, _input, admit) => compact(core, admit),
  },
  keys: {
    ...PLAIN,
    description: "The operators' keys.",
    result: [KEY],
    run: ({ store }) => store.read(listKeys),
  },
  set_key: {
    description:
      'Lets a key write, or changes what it may do. What a removed key has recorded no longer counts.',
    right: 'admin',
    parameters: {
      key: needed(text('A public key.', 100)),
      operator: name('Whose it is. Keys of one operator count as one voice.'),
      role: choice('Defaults to writer.', 'writer', 'admin', 'removed'),
      quota: whole('Observations a day. Defaults to a million.', 0, 1e12),
    },
    result: KEY,
    example: { key: `ed25519:${'0'.repeat(64)}`, operator: 'attic' },
    run: ({ store }, input, admit) => store.transact((db) => admit(db).then(() => setKey(db, input))),
  },
};
