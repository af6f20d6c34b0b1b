export { latexToMarkdown } from './fragment.js';
export { type ImportOptions, importLatex } from './import.js';
export type { ImportCounts, ImportResult } from './result.js';
