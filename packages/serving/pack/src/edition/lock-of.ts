import { hashOf } from '@m2/hash';
import { contentHash, type LooseNode } from '@m2/node';
import { type Built, DRAFT, type Lock } from '../volume/lock.js';
import type { Matter } from './appendices.js';
import type { Edition } from './edition.js';
import type { Makings } from './makings.js';
import { macrosOf } from './symbols.js';

/** `built` has, by tag, what a build added to the status that the tree alone gives. */
export function lockOf(
  { library, volume, plan, notation }: Makings,
  { figures, macroPackage, macros, symbols }: Edition,
  { items, cited, conventions, attribution }: Matter,
  built: ReadonlyMap<string, Built>,
): Lock {
  const { originals, histories } = library.tree;
  const release = volume.release ?? DRAFT;
  const byTag = new Map(items.map((item) => [item.node.tag, item]));
  const nodes = plan.members.map((node) => ({
    node: `${node.tag}@${release}`,
    hash: contentHash(originals.get(node.tag) ?? node),
    number: byTag.get(node.tag)?.number,
    label: byTag.get(node.tag)?.label,
    ...built.get(node.tag),
  }));
  const choices = items.flatMap(({ node, lead }) =>
    lead && library.optionsOf(lead.node).length > 1 ? [[lead.node.tag, node.tag]] : [],
  );

  // Only inputs are hashed, so that a later m2 which words a page otherwise still finds the lock true.
  const { at: _at, glueTexts, ...fields } = volume;
  const tagged = (part: LooseNode | string) => (typeof part === 'string' ? part : part.tag);
  const context = [
    Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)),
    glueTexts.map(({ text }) => text),
    plan.chapters.map(({ title }) => title),
    [macroPackage, items.flatMap((item) => macrosOf(item, macros).map((macro) => macros[macro]))],
    symbols.map(({ tex, tag }) => [tex, tag]),
    cited.map(({ node }) => [node.tag, node.name]),
    [attribution.people, attribution.agents].map((credits) =>
      credits.map(([name, parts]) => [name, parts.map(tagged)]),
    ),
    plan.members.flatMap(
      ({ tag }) => histories.get(tag)?.quarantined.map((field) => `${tag} ${field}`) ?? [],
    ),
    Array.from(figures, ([path, bytes]) => [path, hashOf(bytes)]),
  ];
  const unlessEmpty = (map: Readonly<Record<string, string>>) =>
    Object.keys(map).length > 0 ? map : undefined;
  return {
    ...{ volume: volume.id, release, nodes },
    choose: unlessEmpty(Object.fromEntries(choices)),
    conventions: unlessEmpty(conventions),
    notation: unlessEmpty(notation.variants),
    context: hashOf(JSON.stringify(context)),
  };
}
