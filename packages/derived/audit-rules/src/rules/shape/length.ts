import { mainSectionOf } from '@m2/node';
import type { AuditRule } from '../../rule.js';

const SECTIONS = ['Statement', 'Definition', 'Problem'];
const LIMIT = 2000;

export const shortStatements: AuditRule = {
  id: 'B04',
  severity: 'soft',
  summary: 'A statement, definition or problem has under 2,000 characters',
  explanation: `A reviewer compares this section with its Lean form, and each edit to it makes that review stale. Keep it to what is claimed: move discussion to Remarks, and give each part of a long claim its own node. Characters are counted as code points.`,
  *checkNode({ outline, atBody }) {
    for (const { name, text, start } of outline.sections) {
      if (text.length < LIMIT || !SECTIONS.includes(name) || [...text.trim()].length < LIMIT) continue;
      yield {
        ...atBody(start),
        message: `the ${name} has ${LIMIT} characters or more`,
        remedy: 'Move discussion to Remarks, or split the node.',
      };
    }
  },
};

export const writtenSections: AuditRule = {
  id: 'B06',
  severity: 'soft',
  summary: 'No main section is left empty',
  explanation: `\`m2 new\` writes a heading with nothing under it, and that passes \`m2 check\`. An empty proof still counts as a written one, so it should not be merged by oversight.`,
  *checkNode({ node, outline, atBody }) {
    const main = outline.sections.find(({ name }) => name === mainSectionOf(node.kind));
    if (main?.text.trim() !== '' || node.fields.retired) return;
    yield { ...atBody(main.start), message: `the ${main.name} is empty`, remedy: 'Write it.' };
  },
};
