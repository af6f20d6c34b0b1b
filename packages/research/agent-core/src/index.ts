export { auditRun, listAgentRuns, type RunStatus, replayRun, runStatus } from './inspect.js';
export { type Job, type JobFields, jobOf, readJobFile } from './job.js';
export type { AgentMachine } from './machine.js';
export { chooseModels, type ModelChoice } from './models/choose.js';
export { exportPrompt, withPromptFrom } from './prompt-folder.js';
export { fenced, jsonIn } from './protocol.js';
export { type Publishing, publishRun } from './publish.js';
export { type Change, defineTool, type Role, type Run, type Task, type Tool, type Verdict } from './role.js';
export { createRun, driveRun, type RunOptions, type RunResult, runRole } from './run.js';
