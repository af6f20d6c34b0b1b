export { openBrief, signBrief } from './brief.js';
export {
  type Connection,
  type ConnectionOptions,
  connect,
  describeLab,
  isWorthRetrying,
  type Submission,
} from './connection.js';
export { makeRepository, runGit } from './git.js';
export { type GitObject, gitObject, gitPack, gitTree, signedCommit } from './git-objects.js';
export { AGENT_INSTRUCTIONS } from './instructions.js';
export { LIMITS, PROTOCOL_VERSION } from './limits.js';
export { LAB_METHODS } from './methods.js';
export { pushHeaders, pushRequest } from './push.js';
export { checkBundle, isNewerVersion, openRelease, signRelease } from './release.js';
export { randomId, type Sender, senderOf, signRequest } from './request.js';
export { isTaskCommit, type TaskWork, taskBranch, taskCommit, taskFiles } from './task-commit.js';
export type {
  Author,
  Brief,
  CheckBrief,
  ClaimState,
  ExperimentInfo,
  LabInfo,
  LabMethods,
  LogLine,
  Message,
  NotebookEntry,
  Outcome,
  ProgramInfo,
  Ratings,
  Release,
  ResultRef,
  ReviewBrief,
  Signed,
  Standing,
  TaskKind,
  WorkBrief,
} from './types.js';
