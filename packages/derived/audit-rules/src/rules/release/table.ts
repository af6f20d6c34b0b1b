import type { AuditRule } from '../../rule.js';
import { explainedCounts } from './counts.js';
import { recentDrill } from './drills.js';
import { reproducedGraph } from './graph.js';
import { reproducedOleans } from './oleans.js';
import { firmPins } from './pins.js';

export const RELEASE_RULES: readonly AuditRule[] = [
  reproducedGraph,
  reproducedOleans,
  explainedCounts,
  recentDrill,
  firmPins,
];
