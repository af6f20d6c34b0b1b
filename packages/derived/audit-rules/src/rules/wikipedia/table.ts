import { censusForEach, everyCue, freshRevisions, readingsAgree } from './census.js';
import { articleStates, doubtfulRejections } from './lists.js';
import type { WikipediaRule } from './rule.js';
import { convertedFormulas, mappedHeadings, mappedTemplates } from './tables.js';

export const WIKIPEDIA_RULES: readonly WikipediaRule[] = [
  articleStates,
  censusForEach,
  everyCue,
  readingsAgree,
  mappedTemplates,
  mappedHeadings,
  convertedFormulas,
  freshRevisions,
  doubtfulRejections,
];
