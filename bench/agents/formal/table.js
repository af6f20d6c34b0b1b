import { PROVE } from './prove.js';

export const FORMAL_SUITES = [PROVE];
