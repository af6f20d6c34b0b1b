import type { AuditRule } from '../../rule.js';
import { reportingBrokenFiles } from '../read-files.js';
import { checkedAgentText } from './agent-copies.js';
import { creditedText, noClosedText, noLibraryText, notTooClose } from './copies.js';
import {
  completeDocuments,
  electedLicences,
  publicDomain,
  readBeforeTaken,
  recentReadings,
} from './documents.js';
import { itemLicences, licenceGate } from './gate.js';
import { coveredDefinitions, libraryAuthors, libraryIntake } from './libraries.js';
import { answeredTakedowns } from './takedowns.js';

export const LIBRARY_RULES: readonly AuditRule[] = [
  libraryIntake,
  noLibraryText,
  libraryAuthors,
  coveredDefinitions,
].map(reportingBrokenFiles);

export const LICENCE_RULES: readonly AuditRule[] = [
  licenceGate,
  noClosedText,
  creditedText,
  notTooClose,
  checkedAgentText,
  itemLicences,
  answeredTakedowns,
  completeDocuments,
  electedLicences,
  publicDomain,
  readBeforeTaken,
  recentReadings,
].map(reportingBrokenFiles);
