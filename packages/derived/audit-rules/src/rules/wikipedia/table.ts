import type { AuditRule } from '../../rule.js';
import { reportingBrokenFiles } from '../read-files.js';
import { censusForEach, everyCue, freshRevisions, readingsAgree } from './census.js';
import { articleStates, doubtfulRejections } from './lists.js';
import { convertedFormulas, mappedHeadings, mappedTemplates } from './tables.js';
import { citedRevisions, creditedArticles, everyArticle, redirectsAsAliases } from './tree.js';

export const WIKIPEDIA_RULES: readonly AuditRule[] = [
  articleStates,
  censusForEach,
  everyCue,
  everyArticle,
  citedRevisions,
  readingsAgree,
  mappedTemplates,
  mappedHeadings,
  convertedFormulas,
  creditedArticles,
  redirectsAsAliases,
  freshRevisions,
  doubtfulRejections,
].map(reportingBrokenFiles);
