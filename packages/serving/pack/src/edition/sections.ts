import { type LooseNode, mainSectionOf, type Section, scanBody } from '@m2/node';
import type { PublishedTree } from '@m2/prov';
import { mannerOf, type VolumeFields } from '../volume/shape.js';

export const HELP_SECTIONS = ['Hint', 'Answer', 'Solution'];

/** The sections of a node that a volume prints. What is in quarantine is left out, with its notice. */
export function printedSections(tree: PublishedTree, volume: VolumeFields, node: LooseNode): Section[] {
  const { hasRemarks, proofs } = mannerOf(volume);
  const original = tree.originals.get(node.tag);
  const written = original && new Set(scanBody(original.body).sections.map(({ text }) => text.trim()));
  const hasAsides = node.kind === 'proof' ? proofs === 'all' : hasRemarks;
  const isWanted = (name: string) =>
    name === mainSectionOf(node.kind) ||
    HELP_SECTIONS.includes(name) ||
    (hasAsides && name !== 'Explanations');
  return scanBody(node.body).sections.filter(
    ({ name, text }) => isWanted(name) && text.trim() !== '' && (written?.has(text.trim()) ?? true),
  );
}
