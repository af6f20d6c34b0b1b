import { columns } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import type { InventoryRow } from '@m2/records';
import { countOf, listOf, quote } from '@m2/text';
import { defineCommand, type Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { oneLine } from '../derive/layout.js';
import { BY_FLAG, personOf } from '../prov/shared.js';
import { LAYER_FLAG, lines, MSC_FLAG } from './shared.js';

const ROW = { description: 'Its id, m2://inv/ID, or one of its mentions as SOURCE:ID' } as const;

export const corpusStatus = defineCommand({
  name: 'corpus status',
  summary: "Count the inventory's rows, and those that are still open",
  flags: { layer: LAYER_FLAG, msc: MSC_FLAG },
  examples: [['m2 corpus status --msc 11', 'The rows of number theory']],
  async run(filter, context) {
    const counts = (await import('@m2/inventory')).countRows(await context.root(), filter);
    const layers = Object.entries(counts.layers).map(([layer, { rows, open }]) => [
      layer,
      `${rows}`,
      `${open}`,
    ]);
    const outcomes = Object.entries(counts.outcomes).map(([outcome, count]) => `${count} ${outcome}`);
    return {
      json: counts,
      text: lines(
        `${countOf(counts.rows, 'row')} of ${countOf(counts.mentions, 'mention')}, ${counts.open} open`,
        counts.rows > 0 && columns([['layer', 'rows', 'open'], ...layers], '  '),
        outcomes.length > 0 && `Outcomes: ${outcomes.join(', ')}`,
      ),
    };
  },
});

export const corpusShow = defineCommand({
  name: 'corpus show',
  summary: 'Show a row of the inventory',
  args: { row: ROW },
  examples: [['m2 corpus show erdosproblems:1', 'The row of a mention']],
  run: ({ row }, context) => showRow(row, context),
});

export const corpusDecide = defineCommand({
  name: 'corpus decide',
  summary: 'Record your decision on a row, which no import or rule will change',
  details:
    'The decisions are node, member and aligned (with --node), merged (--into), split (--mention), out_of_scope (--reason),\n' +
    'deferred (--until and --reason), record, formal_only and object_record. "asked" keeps a row open for a node,\n' +
    'and "open" leaves it to the rules again.',
  args: { row: ROW, decision: { description: 'What becomes of it' } },
  flags: {
    node: { type: 'list', value: 'NODE', description: 'The node that it is' },
    into: { type: 'string', value: 'ROW', description: 'The row that stays' },
    mention: {
      type: 'list',
      keepsCommas: true,
      value: 'MENTION',
      description: 'A mention that leaves the others',
    },
    reason: { type: 'string', value: 'TEXT', description: 'Why, or what it waits for' },
    until: { type: 'string', value: 'DATE', description: 'The last day on which it is deferred' },
    replace: { type: 'boolean', description: 'Change an earlier decision' },
    by: BY_FLAG,
  },
  examples: [
    [
      'm2 corpus decide thousand_plus:Q1506253 node --node euclids-theorem --by github:LOGIN',
      'Tie a row to its node',
    ],
    ['m2 corpus decide planetmath:EuclidsTheorem merged --into thousand_plus:Q1506253', 'Join two rows'],
  ],
  async run({ row, decision: word, node, mention, by, ...details }, context) {
    const [{ decideRow }, { ROW_OUTCOMES }] = await Promise.all([
      import('@m2/inventory'),
      import('@m2/records'),
    ]);
    const known = [...ROW_OUTCOMES, 'asked', 'open'] as const;
    const decision = known.find((each) => each === word.replaceAll('-', '_'));
    if (!decision)
      throw new M2Error('invalid', `${quote(word)} is no decision`, {
        remedy: `Give ${listOf(known, 'or')}.`,
      });
    const given = { ...details, decision, nodes: node, mentions: mention, by: await personOf(by, context) };
    return outcomeOf(await decideRow(await context.root(), row, given), context);
  },
});

export async function showRow(reference: string, context: Context): Promise<Outcome> {
  return outcomeOf((await import('@m2/inventory')).resolveRow(await context.root(), reference), context);
}

function outcomeOf(row: InventoryRow, { style }: Context): Outcome {
  const { value, target, until, reason, rule, by } = row.outcome ?? {};
  const outcome = [
    [value ?? 'open', ...(target ?? [])].join(' '),
    until && `until ${until}`,
    reason,
    rule ? `by the rule ${rule}` : by && `by ${by}`,
  ];
  const listed = (title: string, items: readonly string[] = []) =>
    items.map((item, index) => [index === 0 ? title : '', oneLine(item)]);
  const facts = [
    ['Outcome', oneLine(outcome.filter(Boolean).join(', '))],
    ['Selected by', row.candidate ?? ''],
    ['MSC', row.msc?.join(', ') ?? ''],
    ...listed('Mentions', row.mentions),
    ...listed('Proofs', row.proofs),
    ...listed('Claims', row.local),
    ['Related', row.related?.join(', ') ?? ''],
    ...listed(
      'History',
      row.history?.map((event) => [event.at, event.by, event.op, ...[event.target ?? []].flat()].join(' ')),
    ),
  ];
  return {
    json: row,
    text: lines(
      row.name && style.bold(oneLine(row.name)),
      `${row.kind} m2://inv/${row.id}, in the ${row.layer} layer\n`,
      columns(facts.filter(([, text]) => text)),
    ),
  };
}
