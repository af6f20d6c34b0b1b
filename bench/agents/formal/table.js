import { BUMP } from './bump.js';
import { FORMALIZE } from './formalize.js';
import { INFORMALIZE } from './informalize.js';
import { PROVE } from './prove.js';
import { REVIEW_ASSIST } from './review-assist.js';

export const FORMAL_SUITES = [FORMALIZE, PROVE, BUMP, INFORMALIZE, REVIEW_ASSIST];
