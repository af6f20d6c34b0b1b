import type { Item } from './item.js';
import { isStatement } from './items.js';

const PLAIN_HEADING = /^(?:\w+ )?proofs?(?: sketch| outline| of the theorem| (?:by|using|via) .*)?$/i;

/** The statement of each proof, where its place or its label leaves no doubt. `items` are in order. */
export function provedStatements(items: readonly Item[], title: string): Map<Item, Item | undefined> {
  const proved = new Map<Item, Item | undefined>();
  const named = new Map<string, Item>();
  let last: Item | undefined;
  const statementOf = ({ section, label = '', from }: Item) => {
    const cited = named.get(/^proof of (?:the )?(.+)/i.exec(label)?.[1]?.toLowerCase() ?? '');
    if (cited) return cited;
    if (last && (last.section === section || last.section === section.parent)) return last;
    if (from !== 'item-heading' || !PLAIN_HEADING.test(label)) return undefined;
    // A proof that stands by itself is of the article's own result.
    if (!section.parent || section.parent.role === 'proof') return named.get(title.toLowerCase());
    return last?.section.parent === section.parent ? last : undefined;
  };
  for (const item of items) {
    if (item.kind === 'proof') proved.set(item, statementOf(item));
    if (!isStatement(item)) continue;
    last = item;
    for (const name of [item.name, item.label]) if (name) named.set(name.toLowerCase(), item);
  }
  return proved;
}
