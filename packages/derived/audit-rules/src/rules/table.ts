import type { AuditRule } from '../rule.js';
import { AGENT_RULES, RUN_RULES } from './agents/table.js';
import { ALIGN_RULES } from './align/table.js';
import { COMPUTE_RULES } from './compute/table.js';
import { compiledModules } from './formal/compiles.js';
import { FORMAL_RULES } from './formal/table.js';
import { GRAPH_RULES } from './graph/table.js';
import { INVENTORY_RULES } from './inventory/table.js';
import { NOTATION_RULES } from './notation/table.js';
import { PROVENANCE_RULES } from './provenance/table.js';
import { RELEASE_RULES } from './release/table.js';
import { REVIEW_RULES } from './reviews/table.js';
import { BODY_RULES, SCHEMA_RULES } from './shape/table.js';
import { LIBRARY_RULES, LICENCE_RULES } from './sources/table.js';
import { TAG_RULES } from './tags/table.js';
import { WIKIPEDIA_RULES } from './wikipedia/table.js';

/** The families of each plane, in the order of a report. */
const PLANES: Readonly<Record<string, readonly (readonly AuditRule[])[]>> = {
  nodes: [TAG_RULES, SCHEMA_RULES, BODY_RULES],
  graph: [GRAPH_RULES],
  formal: [FORMAL_RULES, LIBRARY_RULES, [compiledModules], REVIEW_RULES],
  compute: [COMPUTE_RULES],
  align: [ALIGN_RULES],
  licence: [LICENCE_RULES],
  prov: [PROVENANCE_RULES, RUN_RULES],
  release: [RELEASE_RULES],
  agents: [AGENT_RULES],
  inventory: [INVENTORY_RULES],
  notation: [NOTATION_RULES],
  wikipedia: [WIKIPEDIA_RULES],
};

/** Every rule of `m2 audit`, in the order of its report. */
export const AUDIT_RULES: readonly AuditRule[] = Object.entries(PLANES).flatMap(([plane, families]) =>
  families.flat().map((rule) => ({ ...rule, plane })),
);
