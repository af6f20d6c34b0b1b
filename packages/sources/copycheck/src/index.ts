export { type Copy, type CopyCheck, isMatch, openCopyCheck, type Reference } from './check.js';
export { printsOf } from './prints.js';
export { normalizedLength, type TextFormat } from './words.js';
