import { readImportManifests } from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { liveNodes } from '../nodes.js';

export const placedConcepts: AuditRule = {
  id: 'N05',
  severity: 'soft',
  summary: 'Each concept has a place among the others',
  explanation: `An MSC code is too coarse to find a concept by. A live concept should be in a topic, or specialize another concept, or be specialized by one. One that an import made has its place in that document.`,
  readsFields: ['topics'],
  *checkTree(tree) {
    const concepts = liveNodes(tree, 'concept');
    const general = new Set(concepts.flatMap(({ specializes = [] }) => specializes));
    const loose = concepts.filter(
      ({ tag, specializes, fields }) => !specializes?.length && !general.has(tag) && !fields?.topics?.length,
    );
    const imported = new Set(loose.length > 0 ? importedConcepts(tree.root) : []);
    for (const { tag, path } of loose) {
      if (imported.has(tag)) continue;
      // A young tree has thousands of these, so no file is opened to find a line.
      yield {
        path,
        line: 1,
        col: 1,
        message: 'the concept is in no topic, and is related to no other by "specializes"',
        remedy: 'Add "topics" or "specializes".',
      };
    }
  },
};

function importedConcepts(root: string): string[] {
  return readImportManifests(root).manifests.flatMap(({ blocks }) =>
    blocks.flatMap((block) => (block.type === 'node' && block.concept?.tag) || []),
  );
}
