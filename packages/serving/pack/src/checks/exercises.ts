import { countOf, quote } from '@m2/text';
import { isFitExercise } from '../plan/targets.js';
import type { Check } from './check.js';

export const exercises: Check = {
  id: 'PC10',
  title: 'Each section has its exercises',
  *run({ volume, edition }) {
    const { per_section: asked = 0, difficulty } = volume.exercises ?? {};
    const range = difficulty ? ` of difficulty ${difficulty.join(' to ')}` : '';
    for (const [index, chapter] of edition.chapters.entries()) {
      for (const [place, { number, title, items }] of chapter.sections.entries()) {
        const count = items.filter(({ node }) => isFitExercise(node, volume)).length;
        if (count >= asked) continue;
        yield {
          ...(volume.outline ? volume.at('outline', index, 'sections', place) : volume.at('exercises')),
          message: `section ${number}, ${quote(title || chapter.title)}, has ${countOf(count, 'exercise')}${range}, and the volume asks for ${asked}`,
          remedy: `Write one about an item there, such as ${items[0]?.node.tag ?? 'its first'}, that uses nothing from later on.`,
        };
      }
    }
  },
};
