import { M2Error } from '@m2/diagnostics';
import { editNode, type LooseNode } from '@m2/node';
import { saveNode } from '@m2/prov';
import {
  type InventoryRow,
  isSupersededRow,
  parsePerson,
  parseRecordName,
  type RowOutcome,
  readRows,
  rowPath,
} from '@m2/records';
import { isProvisionalId } from '@m2/tag';
import { quote } from '@m2/text';
import { findNode, loadTree, type Tree } from '@m2/tree';
import { clusterLocked, todayInUtc } from './cluster/cluster.js';
import { sortedSet } from './cluster/describe.js';
import { isDecided } from './cluster/earlier.js';
import { withoutLinks } from './cluster/rows.js';
import { withInventory, writeShard } from './files.js';
import { mentionIdOf, resolveRow } from './lookup.js';
import { rowIdDrawer } from './row-ids.js';
import { isModelSource } from './sources.js';

export interface RowDecision {
  /** An outcome; `open`, which leaves the row to the rules again; or `asked`, which keeps it open for a node. */
  readonly decision: RowOutcome['value'] | 'open' | 'asked';
  readonly by: string;
  /** For `node`, `member` and `aligned`: tags or aliases. */
  readonly nodes?: readonly string[] | undefined;
  /** For `merged`: the row that stays. */
  readonly into?: string | undefined;
  /** For `split`: those that leave the others. */
  readonly mentions?: readonly string[] | undefined;
  readonly reason?: string | undefined;
  readonly until?: string | undefined;
  /** Allows the change of a decision that was made before. That one stays in the row's history. */
  readonly replace?: boolean | undefined;
  readonly today?: string | undefined;
}

type Detail = 'nodes' | 'into' | 'mentions' | 'until' | 'reason';

const NEEDS: Readonly<Partial<Record<RowDecision['decision'], readonly Detail[]>>> = {
  ...{ node: ['nodes'], member: ['nodes'], aligned: ['nodes'], merged: ['into'], split: ['mentions'] },
  ...{ out_of_scope: ['reason'], deferred: ['until', 'reason'] },
};
const FLAGS: Readonly<Record<Detail, string>> = {
  nodes: 'node',
  into: 'into',
  mentions: 'mention',
  until: 'until',
  reason: 'reason',
};

/** Records a person's decision on a row, and keeps the field `inventory` of nodes in step. Returns the row. */
export async function decideRow(root: string, reference: string, given: RowDecision): Promise<InventoryRow> {
  const { decision, reason, until, today = todayInUtc() } = given;
  const by = parsePerson(given.by);
  checkDetails(given);
  return withInventory(root, async () => {
    const row = liveRow(root, reference);
    if (isDecided(row) && !given.replace)
      throw new M2Error(
        'refused',
        `${row.outcome?.by ?? 'someone'} has decided ${row.id}: ${row.outcome?.value}`,
        {
          remedy: 'To change that, add --replace.',
        },
      );
    const tree = await loadTree(root);
    const tags = sortedSet((given.nodes ?? []).map((name) => mintedTag(tree, name)));
    const stamp = { at: today, by };
    const successors =
      decision === 'merged'
        ? [joined(row, liveRow(root, given.into ?? ''), stamp)]
        : decision === 'split'
          ? parted(root, row, given.mentions ?? [], stamp)
          : undefined;
    const edited = nodeEdits(tree, row.id, decision === 'node' || decision === 'member' ? (tags ?? []) : []);
    if (successors && edited[0])
      throw new M2Error('refused', `the node ${edited[0].tag} lists ${row.id}`, {
        remedy: 'Merge the other row into this one, or first decide this one "open".',
      });

    const details = { target: tags ?? sortedSet(successors?.map(({ id }) => id) ?? []), reason, until };
    const outcome =
      decision === 'open' || decision === 'asked' ? undefined : { value: decision, ...details, by };
    const history = [...(row.history ?? []), { op: decision, ...details, ...stamp }];
    // Successors go first: an interrupt may then leave a mention in two rows, and never in none.
    for (const each of [
      ...(successors ?? []),
      { ...(successors ? withoutLinks(row) : row), candidate: undefined, outcome, history },
    ])
      saveRow(root, each);
    for (const node of edited) saveNode(root, node, { human: by });
    if (successors || !outcome) await clusterLocked(root, { today });
    return resolveRow(root, row.id);
  });
}

function checkDetails(given: RowDecision): void {
  const { decision, until } = given;
  for (const [detail, flag] of Object.entries(FLAGS) as [Detail, string][]) {
    const [isNeeded, isGiven] = [
      NEEDS[decision]?.includes(detail),
      String(given[detail] ?? '').trim() !== '',
    ];
    if (isNeeded && !isGiven) throw new M2Error('invalid', `${decision} needs --${flag}`);
    if (!isNeeded && isGiven && detail !== 'reason')
      throw new M2Error('invalid', `--${flag} does not go with ${decision}`);
  }
  if (until !== undefined && new Date(until).toJSON()?.slice(0, 10) !== until)
    throw new M2Error('invalid', `${quote(until)} is not a date`, { remedy: 'Write YYYY-MM-DD.' });
}

function liveRow(root: string, reference: string): InventoryRow {
  const row = resolveRow(root, reference);
  if (!isSupersededRow(row)) return row;
  throw new M2Error('refused', `${row.id} was ${row.outcome?.value}`, {
    remedy: `See ${row.outcome?.target?.join(' and ')}.`,
  });
}

function mintedTag(tree: Tree, name: string): string {
  const { tag, fields } = findNode(tree, name);
  if (fields.retired) throw new M2Error('refused', `${tag} is retired`);
  if (isProvisionalId(tag)) throw new M2Error('refused', `${tag} has no tag yet`, { remedy: 'Run: m2 mint' });
  return tag;
}

type Stamp = { readonly at: string; readonly by: string };

function joined(row: InventoryRow, into: InventoryRow, stamp: Stamp): InventoryRow {
  if (into.id === row.id) throw new M2Error('invalid', 'a row cannot be merged into itself');
  const history = [...(into.history ?? []), { op: 'joined', target: [row.id], ...stamp }];
  return { ...into, mentions: sortedSet([...into.mentions, ...row.mentions]) ?? [], history };
}

function parted(root: string, row: InventoryRow, names: readonly string[], stamp: Stamp): InventoryRow[] {
  const leaving = names.map(mentionIdOf);
  const remedy = `Name some of: ${row.mentions.join(', ')}`;
  const stranger = leaving.find((id) => !row.mentions.includes(id));
  if (stranger) throw new M2Error('invalid', `${row.id} has no mention ${quote(stranger)}`, { remedy });
  const parts = [true, false].map((leaves) => row.mentions.filter((id) => leaving.includes(id) === leaves));
  if (parts[1]?.length === 0) throw new M2Error('invalid', 'that would leave no mention behind', { remedy });
  if (parts.some((ids) => ids.every((id) => isModelSource(parseRecordName(id)?.source ?? ''))))
    throw new M2Error('refused', "that would make a row of models' mentions alone");
  const drawId = rowIdDrawer(
    root,
    Array.from(readRows(root), ({ value }) => value.id),
  );
  const { kind, layer } = row;
  const history = [{ op: 'parted', target: [row.id], ...stamp }];
  return parts.map((mentions) => ({
    id: drawId(`${row.id} ${mentions[0]}`),
    mentions,
    kind,
    layer,
    spread: 1,
    history,
  }));
}

/** The nodes that must gain or lose the row, so that exactly `tags` list it. */
function nodeEdits({ nodes, schema }: Tree, row: string, tags: readonly string[]): LooseNode[] {
  return [...nodes.values()].flatMap((node) => {
    const { inventory = [], retired } = node.fields;
    if (retired || inventory.includes(row) === tags.includes(node.tag)) return [];
    const rows = inventory.includes(row) ? inventory.filter((id) => id !== row) : [...inventory, row];
    return editNode(node, { inventory: sortedSet(rows) }, { schema });
  });
}

function saveRow(root: string, row: InventoryRow): void {
  const others = Array.from(readRows(root, [rowPath(row.id)]), ({ value }) => value).filter(
    ({ id }) => id !== row.id,
  );
  writeShard(root, [...others, row]);
}
