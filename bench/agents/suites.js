import { FORMAL_SUITES } from './formal/table.js';
import { PROSE_SUITES } from './prose/table.js';

export const SUITES = [...FORMAL_SUITES, ...PROSE_SUITES];
