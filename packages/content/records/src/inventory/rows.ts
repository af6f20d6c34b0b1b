import { M2Error } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import { hasTagForm, shardOf } from '@m2/tag';
import { listOf, quote } from '@m2/text';
import { type Placed, readJsonLines } from '../json-lines.js';

export const ROW_LAYERS = ['textbook', 'formal', 'research'] as const;
export const ROW_OUTCOMES = [
  ...['node', 'member', 'merged', 'split', 'aligned', 'record'],
  ...['formal_only', 'object_record', 'out_of_scope', 'deferred'],
] as const;

/** What became of a row. A rule or a person gave it. */
export interface RowOutcome {
  readonly value: (typeof ROW_OUTCOMES)[number];
  /** Tags. For `merged` and `split`, rows. */
  readonly target?: readonly string[] | undefined;
  /** For `deferred`, what it waits for. */
  readonly reason?: string | undefined;
  /** For `deferred`: `YYYY-MM-DD`. */
  readonly until?: string | undefined;
  readonly rule?: string | undefined;
  readonly by?: string | undefined;
}

/** One item of mathematics, however many sources mention it. An empty field is absent. */
export interface InventoryRow {
  readonly id: string;
  /** In a row that was merged or split, those that it had then. */
  readonly mentions: readonly string[];
  readonly kind: string;
  readonly name?: string | undefined;
  readonly msc?: readonly string[] | undefined;
  readonly layer: (typeof ROW_LAYERS)[number];
  /** How many independent sources mention it. */
  readonly spread: number;
  /** The mentions that are attached to it: its proofs, and the claims inside those. */
  readonly proofs?: readonly string[] | undefined;
  readonly local?: readonly string[] | undefined;
  /** The rows that its mentions point to. */
  readonly related?: readonly string[] | undefined;
  /** Those of `related` with which it shares an id, and was still not joined. */
  readonly close?: readonly string[] | undefined;
  /** The formal test that keeps it open for a node. */
  readonly candidate?: string | undefined;
  readonly outcome?: RowOutcome | undefined;
  /** What people did to it, oldest first. `op` is an outcome, `open`, `asked`, `joined` or `parted`. */
  readonly history?: readonly (Partial<RowOutcome> & { op: string; at: string; by: string })[] | undefined;
}

const FOLDER = 'records/inventory';
const VERSION = 1;
const SHAPE = {
  id: 'text',
  mentions: 'texts',
  kind: 'text',
  name: 'text?',
  msc: 'texts?',
  layer: 'text',
  spread: 'number',
  proofs: 'texts?',
  local: 'texts?',
  related: 'texts?',
  close: 'texts?',
  candidate: 'text?',
} as const;
const REMEDY = 'Restore the file from git.';

export function rowPath(id: string): string {
  return `${FOLDER}/${shardOf(id)}.jsonl`;
}

export function rowFiles(root: string): string[] {
  return walkFiles(root, FOLDER).files.filter((path) => path.endsWith('.jsonl'));
}

/** Streams the rows in these files. Throws an `M2Error` at a line that is none, or is of a newer version. */
export function* readRows(root: string, files = rowFiles(root)): Generator<Placed<InventoryRow>> {
  for (const file of files) {
    const seen = new Set<string>();
    for (const placed of readJsonLines<InventoryRow>(root, file, { shape: SHAPE, remedy: REMEDY })) {
      const { value, path, line } = placed;
      if ('version' in value && value.version !== VERSION)
        throw new M2Error('refused', `${path}:${line}: a newer m2 wrote this row`, { remedy: 'Upgrade m2.' });
      const fault = seen.has(value.id) ? `the row ${value.id} is here twice` : faultOf(value, path);
      if (fault) throw new M2Error('refused', `${path}:${line}: ${fault}`, { remedy: REMEDY });
      seen.add(value.id);
      yield placed;
    }
  }
}

/** Reads one file. */
export function findRow(root: string, id: string): InventoryRow | undefined {
  if (!hasTagForm(id)) return undefined;
  for (const { value } of readRows(root, [rowPath(id)])) if (value.id === id) return value;
  return undefined;
}

/** Whether it still needs a decision on that day. */
export function isOpenRow({ outcome }: InventoryRow, today: string): boolean {
  return !outcome || (outcome.value === 'deferred' && (outcome.until ?? '') < today);
}

/** Whether other rows have taken its place. */
export function isSupersededRow({ outcome }: InventoryRow): boolean {
  return outcome?.value === 'merged' || outcome?.value === 'split';
}

function faultOf({ id, layer, outcome, history }: InventoryRow, path: string): string | undefined {
  if (id.length !== 10 || !hasTagForm(id)) return `${quote(id)} is not the id of a row`;
  if (path !== rowPath(id)) return `the row ${id} belongs in ${rowPath(id)}`;
  if (!ROW_LAYERS.includes(layer)) return `the layer is not ${listOf(ROW_LAYERS, 'or')}`;
  const isEvent = (event: unknown) =>
    ['op', 'at', 'by'].every((key) => typeof Object(event)[key] === 'string');
  if (history !== undefined && !(Array.isArray(history) && history.every(isEvent)))
    return '"history" must be a list of objects with "op", "at" and "by"';
  if (outcome === undefined) return undefined;
  if (!ROW_OUTCOMES.includes(outcome?.value))
    return `the outcome's "value" is not ${listOf(ROW_OUTCOMES, 'or')}`;
  const { target = [], reason, until, rule, by } = outcome;
  const isText = (value: unknown) => value === undefined || typeof value === 'string';
  if (!Array.isArray(target) || !target.every(isText))
    return `the outcome's "target" must be a list of texts`;
  return [reason, until, rule, by].every(isText)
    ? undefined
    : `the outcome's "reason", "until", "rule" and "by" must be texts`;
}
