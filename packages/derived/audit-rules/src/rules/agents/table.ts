import type { AuditRule } from '../../rule.js';
import { fromCheck } from '../from-check.js';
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
  fromCheck('J01', {
    explanation: `A file of \`projects/\` says which roles may spend a project's money, and for whom. So it must be readable and have an owner, and its \`topic\` must be a live topic node. [Projects](orchestrator.md#projects) has the format.`,
  }),
].map(reportingBrokenFiles);
