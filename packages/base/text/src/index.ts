export { compareBytes } from './byte-order.js';
export { foldText } from './fold.js';
export { isRecord, tryParseJson } from './json.js';
export { markdownTable } from './markdown-table.js';
export { type Position, positionFinder } from './position.js';
export { shellWord } from './shell.js';
export { type Decoded, decodeUtf8, normalizeText } from './utf8.js';
export { countOf, listOf, quote } from './words.js';
