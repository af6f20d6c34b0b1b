import type { AuditRule } from '../../rule.js';
import { fromCheck } from '../from-check.js';
import { explanationHeadings } from './explanations.js';
import { shortStatements, writtenSections } from './length.js';
import { oldExercises } from './old-exercises.js';

export const SCHEMA_RULES: readonly AuditRule[] = [
  fromCheck('S01', {
    explanation: `A node is a UTF-8 file \`nodes/SHARD/TAG.md\` that starts with a YAML mapping between two \`---\` lines. The mapping must meet the tree's \`schema/node.v2.json\`, or the built-in schema if there is none.

The gate uses the schema of the merge base, so that a change cannot allow itself. If the change edits the schema, the nodes must meet both. Merge a new field first, and use it in the next change.`,
  }),
  fromCheck('S02', {
    explanation: `Every node has a \`tag\`, a \`kind\` and a \`name\`. Some kinds need more: a statement has a \`role\`, a definition says what it \`defines\`, and a proof what it \`proves\`.`,
  }),
  fromCheck('S03', {
    explanation: `Levels are computed from sources, proofs, runs and reviews. So a node has no key \`status\`, \`verified\`, \`proved\`, \`evidence\`, \`fidelity\`, \`level\` or \`checked\`. Remove it, and add the evidence: \`m2 status\` says what is missing.`,
  }),
  fromCheck('S04', {
    explanation: `A node holds one thing, and 65,536 bytes are more than one thing needs. Split a long proof into lemmas.`,
  }),
  oldExercises,
];

export const BODY_RULES: readonly AuditRule[] = [
  fromCheck('B01', {
    explanation: `Each formula must close, and KaTeX must be able to set it with the macros in \`macros/\`. It stands between dollars: Markdown would show LaTeX's other delimiters, and a bare environment, as text. A formula cannot define a macro, since it has to mean the same on every page that shows it. The macro files themselves must be readable.`,
  }),
  fromCheck('B02', {
    explanation: `A link is written \`[[text|TAG]]\`, and leads to a node that is live or has a successor. A Statement, Definition or Problem holds no web address, because its meaning would change with that page. Put the address in \`sources\` or in Remarks.`,
  }),
  fromCheck('B03', {
    explanation: `A body is made of \`##\` sections, with nothing before the first. The schema says which ones each kind must have and may have, and in what order. Only the first fault of a body is reported.`,
  }),
  shortStatements,
  explanationHeadings,
  writtenSections,
];
