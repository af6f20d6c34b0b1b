export { type Copy, type CopyCheck, openCopyCheck, type Reference } from './check.js';
export { printsOf } from './prints.js';
export { normalizedLength, type TextFormat } from './words.js';
