import { scanBody } from '@m2/node';
import type { Macros } from '@m2/notation';
import type { Item, NotationRow } from './edition.js';
import type { Makings } from './makings.js';
import { phrase } from './markdown.js';
import { argumentCount, commandsIn } from './notation.js';

/** The macros of the tree that an item's texts use, with its proofs. */
export function macrosOf(item: Item, macros: Macros): string[] {
  const pieces = [item.lead ?? [], item, item.proofs].flat();
  const passages = [...pieces, ...pieces.flatMap(({ asides }) => asides), ...item.help];
  const formulas = [item.node.name, ...passages.map(({ text }) => text)].flatMap(
    (text) => scanBody(text).formulas,
  );
  return [...commandsIn(formulas.map(({ tex }) => tex).join('\n'), macros)].filter((command) =>
    Object.hasOwn(macros, command),
  );
}

/** Each symbol whose meaning a node or the register gives, in reading order. */
export function symbolsOf(
  { library, notation: { macros, register } }: Makings,
  items: readonly Item[],
): NotationRow[] {
  const meanings = new Map(
    register.entries.flatMap(({ macro, denotes }) => {
      const node = library.find(denotes[0]);
      return node ? [[macro, `[[${phrase(node.name)}|${node.tag}]]`]] : [];
    }),
  );
  const rows = new Map<string, NotationRow>();
  for (const item of items) {
    const declared = [item.lead?.node, item.node].flatMap((node) => node?.fields.notation ?? []);
    const all = [
      ...declared.map(({ macro, meaning }) => [macro, phrase(meaning)] as const),
      ...macrosOf(item, macros).map((macro) => [macro, meanings.get(macro)] as const),
    ];
    for (const [macro, text] of all) {
      const tex =
        macro.replace(/^\$|\$$/g, '').replace(/\s+/g, ' ') +
        '{\\cdot}'.repeat(argumentCount(macros[macro] ?? ''));
      if (text && !rows.has(macro)) rows.set(macro, { tex, text, tag: item.node.tag });
    }
  }
  return [...rows.values()];
}
