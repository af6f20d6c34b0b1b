export type { PackCheck } from './checks/table.js';
export { type PackOptions, type PackReport, packVolume } from './pack.js';
