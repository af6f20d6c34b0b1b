export { type AliasOwner, type AliasTable, aliasTable } from './aliases.js';
export { type Draft, type DraftFields, draftNode } from './draft.js';
export { type FormatTreeOptions, type FormatTreeResult, formatTree } from './format.js';
export { type InitResult, initTree } from './init.js';
export { writeLabelRegister } from './labels.js';
export { exerciseSubjects } from './migrate/exercise.js';
export { migrateNodeV2, type NodeV2Result } from './migrate/node-v2.js';
export { migrateShard3 } from './migrate/shard3.js';
export { unfinishedMint } from './mint/journal.js';
export { type MintOptions, type MintResult, mintTags } from './mint/mint.js';
export { listNodeFiles, type NodeFile, readNodeFile } from './node-files.js';
export { forEachPaced, type WorkOptions } from './pace.js';
export { pathFilter } from './paths.js';
export {
  appendRegister,
  type RegisterName,
  type RegisterRecord,
  readRegister,
  registerPath,
} from './registers.js';
export { findNode } from './resolve.js';
export { findRoot, isTree } from './root.js';
export { loadSchema } from './schema.js';
export { addTagRecords } from './tag-register.js';
export { loadTree, type Tree } from './tree.js';
