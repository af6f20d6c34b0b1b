export { checkNovelty, type Novelty, type NoveltyOptions } from './check.js';
export { callsItselfNew } from './wording.js';
