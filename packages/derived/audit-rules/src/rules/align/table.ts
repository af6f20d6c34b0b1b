import type { AuditRule } from '../../rule.js';
import { reportingBrokenFiles } from '../read-files.js';
import { decidedDuplicates } from './duplicates.js';
import { confirmedIds, livingIds, wellFormedIds } from './same-as.js';

export const ALIGN_RULES: readonly AuditRule[] = [
  wellFormedIds,
  confirmedIds,
  livingIds,
  decidedDuplicates,
].map(reportingBrokenFiles);
