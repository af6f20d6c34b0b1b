import { didYouMean } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import type { PublishedTree } from '@m2/prov';
import { type Curriculum, type ImportManifest, readCurricula, readImportManifests } from '@m2/records';
import { quote } from '@m2/text';
import type { KeyPath, Volume } from '../volume/read.js';

/** Where an imported node stands in its document. */
interface Origin {
  readonly manifest: ImportManifest;
  readonly position: number;
  readonly chapter: string;
  readonly section: string | undefined;
}

/** A tree, with the look-ups that planning a volume needs. */
export interface Library {
  readonly tree: PublishedTree;
  readonly live: readonly LooseNode[];
  readonly curricula: readonly Curriculum[];
  readonly origins: ReadonlyMap<string, Origin>;
  /** The concepts that an import made up for its definitions. They have nothing to say. */
  readonly placeholders: ReadonlySet<string>;
  /** By tag or alias. It may be retired. */
  find(name: string | undefined): LooseNode | undefined;
  /** The live proofs of a statement, those that it lists first; or the live definitions of a concept. */
  optionsOf(node: LooseNode): readonly LooseNode[];
}

export function openLibrary(tree: PublishedTree): Library {
  const { root, nodes, aliases } = tree;
  const find = (name = '') => nodes.get(aliases.get(name) ?? name);
  const live = [...nodes.values()].filter(({ fields }) => !fields.retired);
  const options = new Map<LooseNode, LooseNode[]>();
  for (const node of live) {
    const owner = find(node.fields.proves ?? node.fields.defines);
    if (owner && !options.get(owner)?.push(node)) options.set(owner, [node]);
  }
  for (const [{ fields }, proofs] of options) {
    const listed = (fields.proofs ?? []).map(find).reverse();
    proofs.sort((a, b) => listed.indexOf(b) - listed.indexOf(a));
  }

  const [origins, placeholders] = [new Map<string, Origin>(), new Set<string>()];
  for (const manifest of readImportManifests(root).manifests) {
    let [chapter, section]: [string, string?] = [manifest.title];
    for (const block of manifest.blocks) {
      if (block.type === 'heading' && block.level === 1) [chapter, section] = [block.title, undefined];
      if (block.type === 'heading' && block.level === 2) section = block.title;
      if ('tag' in block) origins.set(block.tag, { manifest, position: origins.size, chapter, section });
      if (block.type === 'node' && block.concept) placeholders.add(block.concept.tag);
    }
  }
  const { curricula } = readCurricula(root, (tag) => nodes.has(tag));
  return { tree, live, curricula, origins, placeholders, find, optionsOf: (node) => options.get(node) ?? [] };
}

export type Complain = (keys: KeyPath, message: string, remedy: string) => undefined;

/** Finds the live node that the volume names at `keys`, or complains. */
export type Namer = (name: string, ...keys: KeyPath) => LooseNode | undefined;

export function namer({ find, tree }: Library, { release }: Volume, complain: Complain): Namer {
  return (name, ...keys) => {
    const node = find(name);
    if (node && !node.fields.retired) return node;
    const successor = node?.fields.retired?.successor?.join(', ');
    if (node)
      return complain(keys, `${quote(name)} is retired`, successor ? `Name ${successor}.` : 'Remove it.');
    const message = `no node${release ? ` of release ${release}` : ''} has the tag or alias ${quote(name)}`;
    return complain(keys, message, didYouMean(name, tree.aliases.keys()) ?? 'Correct it, or remove it.');
  };
}
