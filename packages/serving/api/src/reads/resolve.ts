import { M2Error } from '@m2/diagnostics';
import { ApiError } from '@m2/methods';
import { pastOf, VERSION, versionOf } from './past.js';
import { defineRead, type NodeInput, reference, SOME_NODE } from './read.js';
import { RECORD } from './records.js';

export const resolve = defineRead({
  name: 'resolve',
  lane: 'graph',
  description:
    'The nodes that an identifier names. A retired node resolves too, with its successors. If no node has the id, it gives the outside records that do.',
  parameters: {
    ref: reference(
      1,
      'A tag, alias, label, m2:// URI, Lean name, DOI, or an id such as Q5119, A000040 or stacks:00DV.',
    ),
  },
  result: {
    matches: [{ tag: 'string', match: 'string', 'retired?': { reason: 'string', 'successor?': ['string'] } }],
    'version?': VERSION,
    'release?': 'object',
    'records?': [RECORD],
  },
  example: { ref: SOME_NODE },
  async read({ ref }: NodeInput, reading, search) {
    const past = await pastOf(ref, reading);
    if (past?.type === 'release') return { matches: [], release: past.release };
    if (past) {
      const { tag, retired } = past.node.fields;
      return { matches: [{ tag, match: 'tag', ...(retired && { retired }) }], version: versionOf(past) };
    }
    const { matches: known, problem } = search.identify(ref);
    const records = known.length === 0 ? await search.records.identify(ref) : [];
    if (records.length > 0) return { matches: [], records };
    if (known.length === 0 && problem)
      throw new ApiError('not_found', problem, { remedy: 'Use search, with its name or some of its words.' });
    // The store says best why a name is none of its own, and suggests others.
    const matches =
      known.length > 0 ? known : reading.build.store.resolve(ref).map((tag) => ({ tag, match: 'tag' }));
    const shown = reading.shown(matches, ({ tag }) => [tag]);
    if (shown.length === 0)
      throw new M2Error('not_found', 'what it names has gone into quarantine since this build');
    return {
      matches: shown.map(({ tag, match }) => {
        const { retired } = reading.node(tag).fields;
        reading.cite(retired?.successor ?? []);
        return { tag, match, ...(retired && { retired }) };
      }),
    };
  },
});
