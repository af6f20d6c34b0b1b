export type { ReleaseCheck } from './compare.js';
export { type Cut, type CutOptions, cutRelease } from './cut.js';
export { type DrillOptions, drillRestore } from './drill.js';
export { type NotesOptions, writeReleaseNotes } from './notes/write.js';
export type { ReleaseOptions } from './options.js';
export { type Past, type PastNode, resolvePast } from './past.js';
export { type ReleaseVerification, type VerifyOptions, verifyRelease } from './verify.js';
