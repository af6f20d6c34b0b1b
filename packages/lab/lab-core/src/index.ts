export { restoreLab } from './backup.js';
export { type InitOptions, initLab } from './init.js';
export type { Recheck, UnreadResult } from './judging/appeals.js';
export type { PendingClaim } from './judging/pending.js';
export { type Lab, type LabOptions, openLab, type Simulation } from './lab.js';
export type { Operator } from './operator.js';
export type { LabServer, ServeOptions } from './server.js';
export type { Settings } from './settings.js';
