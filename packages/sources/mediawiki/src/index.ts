export { expandBzip2 } from './bzip2.js';
export { type Page, readPages } from './export.js';
export { type ByteRanges, expandFile, fileRanges } from './files.js';
export { readLines } from './lines.js';
export { type DumpStream, findStreams, readStream } from './multistream.js';
export { normalTitle, redirectOf, type Target, targetOf } from './titles.js';
export { blocksOf, parseWikitext } from './wikitext/blocks.js';
export { plainText, type Render } from './wikitext/text.js';
export { type Block, type Inline, inlinesOf, type Template } from './wikitext/tree.js';
