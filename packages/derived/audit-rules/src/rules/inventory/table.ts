import type { AuditRule } from '../../rule.js';
import { reportingBrokenFiles } from '../read-files.js';
import { everyItem, noClosedText } from './arxiv.js';
import { knownRules, listedRows, lowRecall, modelRows, overdueRows, rowTargets } from './rows.js';

export const INVENTORY_RULES: readonly AuditRule[] = [
  listedRows,
  rowTargets,
  modelRows,
  knownRules,
  overdueRows,
  lowRecall,
  everyItem,
  noClosedText,
].map(reportingBrokenFiles);
