export type { PackCheck } from './checks/table.js';
export { packVolume } from './pack.js';
export type { PackOptions, PackReport } from './report.js';
