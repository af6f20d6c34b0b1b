import type { AuditRule } from '../../rule.js';
import { reportingBrokenFiles } from '../read-files.js';
import { noSelfCertifying, withinPermissions } from './permissions.js';
import {
  acceptedRuns,
  answerableRuns,
  independentJudges,
  knownRuns,
  registeredModels,
  withinBudget,
} from './runs.js';
import { soundStrata } from './samples.js';
import { confirmedSources, resolvedTheorems, sanityResults } from './written.js';

export const RUN_RULES: readonly AuditRule[] = [knownRuns, answerableRuns, confirmedSources].map(
  reportingBrokenFiles,
);

export const AGENT_RULES: readonly AuditRule[] = [
  withinPermissions,
  withinBudget,
  acceptedRuns,
  noSelfCertifying,
  sanityResults,
  soundStrata,
  resolvedTheorems,
  registeredModels,
  independentJudges,
].map(reportingBrokenFiles);
