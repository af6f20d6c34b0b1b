import { assessWriting, WRITING_LEVELS } from '@m2/cards';
import { mainSectionOf } from '@m2/node';
import { compareEvidence } from '@m2/status';
import { printedSections } from '../edition/sections.js';
import { type Check, called, placeIn } from './check.js';

/** A question is open by its nature, and a proof's worth shows in its statement's level. */
const CLAIMING = ['statement', 'example', 'counterexample', 'computation'];

export const levels: Check = {
  id: 'PC1',
  title: 'Each node has the writing level and the evidence level',
  *run({ library: { tree }, volume, plan, statuses }) {
    const { writing, evidence } = volume.levels ?? {};
    const assessed = writing && assessWriting(tree);
    for (const node of plan.members) {
      const { tag, kind } = node;
      const main = mainSectionOf(kind);
      if (tree.originals.has(tag) && !printedSections(tree, volume, node).some(({ name }) => name === main)) {
        const remedy = `Have a person check it and run "m2 prov confirm", or leave it out.`;
        yield { path: node.path, line: 1, col: 1, message: `the ${main} of ${tag} is in quarantine`, remedy };
        continue;
      }
      const written = assessed?.of(tag, writing);
      if (
        writing &&
        written &&
        (written.level === 'none' || WRITING_LEVELS.indexOf(written.level) < WRITING_LEVELS.indexOf(writing))
      ) {
        const has = written.level === 'none' ? 'has no writing level' : `is at ${written.level}`;
        const message = `${called(node)} ${has}, and the volume asks for ${writing}`;
        yield { ...placeIn(node, 'tag'), message, remedy: written.work.map(({ text }) => text).join(' ') };
      }
      const level = statuses.get(tag)?.evidence ?? '';
      if (evidence && CLAIMING.includes(kind) && compareEvidence(level, evidence) < 0) {
        const message = `${called(node)} is at ${level}, and the volume asks for ${evidence}`;
        const remedy =
          compareEvidence(evidence, 'E4') < 0
            ? `See what it lacks: m2 status ${tag}`
            : `Only a build gives ${evidence}. Run "m2 build", and then: m2 status ${tag}`;
        yield { ...placeIn(node, 'tag'), message, remedy };
      }
    }
  },
};
