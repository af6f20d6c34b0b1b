import { M2Error } from '@m2/diagnostics';
import type { SearchQuery } from '@m2/search';
import { defineCommand } from '../../framework/command.js';
import { NO_SANDBOX_FLAG } from '../verify/lean-options.js';
import { EMBEDDER_FLAGS } from './flags.js';

export const search = defineCommand({
  name: 'search',
  summary: 'Find nodes and Lean declarations by words, a formula, a type, a goal or an identifier',
  details:
    'It reads the last build. The first query of each kind indexes the tree, and later ones only what has changed.\n' +
    "The first Lean query indexes Lean's library, in minutes. A query that starts with a dash goes after --.",
  args: { query: { description: 'What to find. A lone - reads it from stdin', count: 'any' } },
  flags: {
    k: { type: 'integer', value: 'N', description: 'How many results (default: 10)' },
    offset: { type: 'integer', value: 'N', description: 'Skip this many' },
    kind: { type: 'list', value: 'KIND', description: 'Only nodes of these kinds' },
    msc: { type: 'string', value: 'PREFIX', description: 'Only with an MSC code that starts so' },
    evidence: { type: 'list', value: 'LEVEL', description: 'Only at these levels, such as E5' },
    open: { type: 'boolean', description: 'Rank open problems and weak evidence first' },
    channel: {
      type: 'list',
      value: 'NAME',
      description: 'Only these of lexical, formula, formal and embedding',
    },
    records: { type: 'boolean', description: 'Search the records of outside sources, and not the nodes' },
    source: { type: 'list', value: 'SOURCE', description: 'Like --records, for these sources only' },
    premises: { type: 'boolean', description: 'Rank the theorems that may help to prove a Lean goal' },
    tag: { type: 'string', value: 'NODE', description: 'With --premises: the node that the goal belongs to' },
    project: {
      type: 'string',
      value: 'DIR',
      description: "The Lake project whose library to search (default: the tree's)",
    },
    'no-library': { type: 'boolean', description: "Leave Lean's library out" },
    ...NO_SANDBOX_FLAG,
    ...EMBEDDER_FLAGS,
  },
  examples: [
    ['m2 search infinitely many primes', 'By words'],
    ["m2 search 'a^{q-1} \\equiv 1 \\pmod{q}'", 'By a formula, whatever its letters'],
    ["m2 search 'List.length (_ ++ _) = _'", 'By a Lean pattern'],
    ['m2 search --source stacks nakayama', 'Among imported records'],
    ["m2 search --premises 'a b : Nat ⊢ a * b = b * a'", 'Lemmas for a goal'],
  ],
  async run({ query: words, k: limit, offset, premises, tag: node, msc, open, ...flags }, context) {
    const [{ withSearch }, { hitsText, premisesText, recordsText }, { findRecords, recordsBesideNodes }] =
      await Promise.all([import('./open.js'), import('./text.js'), import('./records.js')]);
    if (node !== undefined && !premises) throw new M2Error('invalid', '--tag goes with --premises');
    if (premises && (open || msc || flags.kind.length + flags.evidence.length + flags.channel.length > 0))
      throw new M2Error(
        'invalid',
        '--premises takes none of --kind, --msc, --evidence, --open and --channel',
      );
    const { text: readAll } = await import('node:stream/consumers');
    const text = words.join(' ') === '-' ? await readAll(process.stdin) : words.join(' ');
    const ofRecords = { text, limit, offset, msc, kinds: flags.kind, sources: flags.source };
    const isOfNodes = premises || open || flags.evidence.length + flags.channel.length > 0;
    if (flags.records || flags.source.length > 0) {
      if (isOfNodes)
        throw new M2Error('invalid', 'records take none of --premises, --evidence, --open and --channel');
      const page = await findRecords(context, ofRecords);
      return { json: page, text: recordsText(page, context.style) };
    }
    const common = { limit, offset, indexLibrary: true };
    // The library refuses a name that is none of these.
    const filters = {
      kinds: flags.kind,
      evidence: flags.evidence,
      channels: flags.channel,
    } as Partial<SearchQuery>;
    return withSearch(context, flags, async (opened) => {
      const page = premises
        ? await opened.premises({ ...common, goal: text, node })
        : await opened.find({ ...common, ...filters, text, msc, open });
      for (const note of page.notes) context.log(`Note: ${note}.`);
      const { style } = context;
      if (!('kind' in page)) return { json: page, text: premisesText(page, style) };
      const records = isOfNodes ? [] : await recordsBesideNodes(context, ofRecords);
      if (records.length === 0) return { json: page, text: hitsText(page, style) };
      const parts = [
        page.hits.length > 0 ? hitsText(page, style) : 'No node was found.',
        style.dim('\nIn outside sources (for more, add --records):'),
        recordsText({ hits: records, notes: [] }, style),
      ];
      return { json: { ...page, records }, text: parts.join('\n') };
    });
  },
});
