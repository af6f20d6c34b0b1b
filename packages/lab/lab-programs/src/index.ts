export { builtInProgram, builtInProgramNames } from './built-in.js';
export { programFromSpec } from './from-spec.js';
export { type ExportedProofs, type ExportOptions, exportProofs, type MergedResult } from './lean/export.js';
export {
  type FrontierOptions,
  type LeanFileOptions,
  programFromFrontier,
  programFromLeanFile,
} from './lean/make.js';
export { programFromModule } from './module/make.js';
export {
  type Canary,
  type CanaryKind,
  type Checked,
  type Context,
  type Description,
  type Experiment,
  type Invalid,
  isBetter,
  type Json,
  type Parameters,
  type Program,
  type Scored,
  type Search,
  type Theorem,
  type Valid,
} from './program.js';
export type { ProgramSpec } from './spec.js';
