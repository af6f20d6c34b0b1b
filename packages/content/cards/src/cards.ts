import { didYouMean, type Finding } from '@m2/diagnostics';
import { readTextFile } from '@m2/files';
import { isKind, KINDS, type Kind, type NodeSchema } from '@m2/node';
import { listOf, normalizeText, positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { BUILT_IN_CARDS, type Demand, type WrittenCard } from './built-in.js';
import type { Item } from './items/item.js';
import { itemsFor } from './items/table.js';
import { WRITING_LEVELS, type WritingLevel } from './levels.js';

/** All that is asked of one kind, from the lowest level up. */
export type Card = readonly {
  readonly level: WritingLevel;
  readonly name: string;
  readonly count: number;
  readonly item: Item;
}[];

/** Notes a fault at a part of the file. It returns nothing, so that a reader can return it. */
type Refuse = (at: unknown, message: string, remedy: string) => undefined;

const PATH = 'schema/cards.v1.yaml';
const MAX_BYTES = 1 << 18;

/** The card of each kind: the tree's own where it has a sound one, and else the built-in one. */
export function readCards(root: string, schema: NodeSchema): { cards: Map<Kind, Card>; findings: Finding[] } {
  const { own, findings } = readOwnCards(root, schema);
  const cards = KINDS.map((kind) => {
    const [written, items] = [own.get(kind) ?? BUILT_IN_CARDS[kind], itemsFor(kind, schema)];
    const card = WRITING_LEVELS.flatMap((level) =>
      (written[level] ?? []).flatMap((demand) => {
        const [name, count] = typeof demand === 'string' ? [demand, 1] : demand;
        // A tree's schema may not allow a section that a built-in card names.
        const item = items.get(name);
        return item ? { level, name, count, item } : [];
      }),
    );
    return [kind, card] as const;
  });
  return { cards: new Map(cards), findings };
}

function readOwnCards(root: string, schema: NodeSchema) {
  const result = { own: new Map<Kind, WrittenCard>(), findings: [] as Finding[] };
  const read = readTextFile(root, PATH, MAX_BYTES);
  if (!read.ok) {
    if (read.cause !== 'missing') result.findings.push({ ...read.problem, rule: 'cards' });
    return result;
  }
  const text = normalizeText(read.text);
  const positionAt = positionFinder(text);
  const refuse: Refuse = (at, message, remedy) => {
    const offset = typeof at === 'number' ? at : (isNode(at) && at.range?.[0]) || 0;
    result.findings.push({ path: PATH, ...positionAt(offset), rule: 'cards', message, remedy });
  };
  for (const { key, value } of entriesOf(text, refuse) ?? []) {
    const kind = textOf(key);
    if (isKind(kind)) {
      const card = cardOf(value ?? key, itemsFor(kind, schema), refuse);
      if (card) result.own.set(kind, card);
    } else refuse(key, `${quote(kind)} is no kind of node`, choose(kind, KINDS));
  }
  return result;
}

function entriesOf(text: string, refuse: Refuse) {
  const remedy =
    'Write "version: 1" and "cards:", as in spec/writing.md. Until then the built-in cards apply.';
  const { contents, errors } = parseYaml(text);
  if (errors[0]) return refuse(errors[0].pos[0], `this is not valid YAML: ${errors[0].message}`, remedy);
  const [version, cards] = ['version', 'cards'].map((key) => isMap(contents) && contents.get(key, true));
  if (textOf(version) !== '1') return refuse(version, 'these are not cards of version 1', remedy);
  return isMap(cards) ? cards.items : refuse(cards, '"cards" is not a mapping from kinds to cards', remedy);
}

/** A card with any fault is dropped whole, since the rest of it would raise nodes too far. */
function cardOf(card: unknown, items: ReadonlyMap<string, Item>, refuse: Refuse): WrittenCard | undefined {
  const remedy = 'Write it as W1: [main, source].';
  if (!isMap(card)) return refuse(card, 'the card is not a mapping from levels to lists', remedy);
  const levels = card.items.map(({ key, value }) => {
    const level = WRITING_LEVELS.find((each) => each === textOf(key));
    if (!level)
      return refuse(key, `${quote(textOf(key))} is no level`, `Use ${listOf(WRITING_LEVELS, 'or')}.`);
    if (!isSeq(value)) return refuse(key, `${level} is not a list`, remedy);
    const demands = value.items.map((entry) => demandOf(entry, items, refuse));
    return demands.includes(undefined) ? undefined : ([level, demands] as const);
  });
  return levels.every((level) => level !== undefined) ? Object.fromEntries(levels) : undefined;
}

function demandOf(entry: unknown, items: ReadonlyMap<string, Item>, refuse: Refuse): Demand | undefined {
  const pair = isMap(entry) && entry.items.length === 1 ? entry.items[0] : undefined;
  const name = textOf(pair?.key ?? entry);
  const item = items.get(name);
  if (!item) {
    const remedy = didYouMean(name, items.keys()) ?? 'The items are listed in spec/writing.md.';
    return refuse(entry, `${quote(name)} is nothing that this card can ask for`, remedy);
  }
  if (!pair) return name;
  if (!item.isCounted) return refuse(entry, `${name} takes no count`, `Write just ${name}.`);
  const count = textOf(pair.value);
  return /^[1-9]\d?$/.test(count)
    ? [name, Number(count)]
    : refuse(entry, `the count of ${name} is not a number from 1 to 99`, `Write it as ${name}: 2.`);
}

function choose(word: string, known: readonly string[]): string {
  return didYouMean(word, known) ?? `Use ${listOf(known, 'or')}.`;
}

function textOf(node: unknown): string {
  return isScalar(node) ? String(node.value ?? '') : '';
}
