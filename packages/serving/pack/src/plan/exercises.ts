import type { LooseNode } from '@m2/node';
import type { Volume } from '../volume/read.js';
import { usedBy } from './closure.js';
import type { Library } from './library.js';
import type { PlannedChapter } from './order.js';
import { isFitExercise } from './targets.js';

/** Fills each section up with exercises on its items that need nothing from later on, the easiest first. */
export function addExercises(
  library: Library,
  volume: Volume,
  chapters: readonly PlannedChapter[],
  homeOf: (node: LooseNode) => LooseNode | undefined,
): void {
  const asked = volume.exercises?.per_section ?? 0;
  const sections = chapters.flatMap((chapter) => chapter.sections);
  const placed = new Set(sections.flatMap(({ nodes }) => nodes));
  const spare = library.live
    .filter((node) => isFitExercise(node, volume) && !placed.has(node))
    .sort((a, b) => (a.fields.difficulty ?? 0) - (b.fields.difficulty ?? 0));
  const read = new Set<LooseNode | undefined>([undefined]);
  for (const { nodes } of asked > 0 ? sections : []) {
    for (const node of nodes) read.add(node);
    const isAboutSection = (name: string) => {
      const subject = library.find(name);
      return subject !== undefined && nodes.includes(homeOf(subject) ?? subject);
    };
    const fit = spare.filter(
      (node) =>
        !read.has(node) &&
        node.fields.about?.some(isAboutSection) &&
        usedBy(library, node).every((used) => read.has(homeOf(used))),
    );
    const lacking = asked - nodes.filter((node) => isFitExercise(node, volume)).length;
    for (const node of fit.slice(0, Math.max(0, lacking))) {
      nodes.push(node);
      read.add(node);
    }
  }
}
