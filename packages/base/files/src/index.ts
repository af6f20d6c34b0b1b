export { type FileMemo, fingerprintFile } from './fingerprint.js';
export { openTextWriter, readChunks, readLines, type TextWriter } from './lines.js';
export { type FileRead, readTextFile, readTextIfPresent } from './read.js';
export { type Walk, walkFiles } from './walk.js';
export { createFileAtomic, removeDrafts, replaceFile, writeFileAtomic } from './write.js';
