import { getSection, type LooseNode } from '@m2/node';
import {
  readSourceRecords,
  recordHash,
  type SourceRecord,
  sourcesWithRecords,
  systemOfSource,
} from '@m2/records';
import type { Tree } from '@m2/tree';
import type { Item } from './match/match.js';

export interface RecordItem extends Item {
  readonly title: string | undefined;
  readonly msc: readonly string[] | undefined;
  hash(): string;
}

/** Its items tie the ids of many other systems together. */
const BRIDGE = 'wikidata';
/** What an import calls an item that has no name. */
const NUMBERED =
  /^(?:theorem|lemma|proposition|corollary|definition|example|exercise|remark|conjecture|untitled \w+)[\s\d.A-Z]*$/i;

/** The live nodes that can be the same as something: a proof is not. */
export function nodeItems({ nodes }: Tree): (Item & { readonly node: LooseNode })[] {
  return [...nodes.values()].flatMap((node) => {
    const { tag, kind, fields, body } = node;
    if (!kind || fields.retired || kind === 'proof' || kind === 'computation') return [];
    const declarations = (fields.formal ?? []).flatMap(({ system, decl, match }) =>
      system === 'lean4' && match === 'exact' ? decl : [],
    );
    const ids = Object.entries(fields.same_as ?? {}).flatMap(([system, id]) => (id ? keyOf(system, id) : []));
    return {
      ...{ id: tag, kind, node },
      names: [fields.name ?? '', ...(fields.aliases ?? []).map((alias) => alias.replaceAll('-', ' '))].filter(
        isName,
      ),
      text: getSection({ kind, body })?.trim(),
      ids: [...ids, ...declarations.map((decl) => keyOf('lean', decl))],
    };
  });
}

export function* recordItems(root: string, source: string): Generator<RecordItem> {
  for (const { value: record } of readSourceRecords(root, source)) {
    const { id, kind, title, aliases = [], text, msc } = record;
    if (kind !== 'proof')
      yield {
        id,
        kind,
        title,
        text,
        msc,
        names: [title ?? '', ...aliases].filter(isName),
        ids: idsOf(source, record),
        hash: () => recordHash(record),
      };
  }
}

/** Adds the ids that a Wikidata item has beside one of the item's own. */
export function bridged<Ours extends Item>(
  root: string,
  source: string,
  items: readonly Ours[],
): readonly Ours[] {
  if (source === BRIDGE || !sourcesWithRecords(root).includes(BRIDGE)) return items;
  const found = new Map(items.flatMap(({ ids = [] }) => ids.map((id) => [id, [] as string[][]] as const)));
  for (const { value } of readSourceRecords(root, BRIDGE)) {
    const ids = idsOf(BRIDGE, value);
    for (const id of ids) found.get(id)?.push(ids);
  }
  // An id that two items have says nothing about which is meant.
  const through = (id: string) => (found.get(id)?.length === 1 ? (found.get(id)?.[0] ?? []) : [id]);
  return items.map((item) => ({ ...item, ids: item.ids?.flatMap(through) }));
}

function idsOf(source: string, { id, ids = {} }: SourceRecord): string[] {
  return [
    keyOf(systemOfSource(source), id),
    ...Object.entries(ids).flatMap(([system, all]) => all.map((each) => keyOf(system, each))),
  ];
}

/** Wikis write a space in a title as an underscore too. */
function keyOf(system: string, id: string): string {
  return `${system}:${['wikipedia', 'proofwiki', 'nlab'].includes(system) ? id.replaceAll('_', ' ') : id}`;
}

function isName(text: string): boolean {
  return text !== '' && !NUMBERED.test(text.replace(/^(\S+ )\p{L}{2,}.*/u, '$1-'));
}
