export { type FinishedRun, type OrchestrateOptions, orchestrate } from './orchestrate.js';
export { agentDataset } from './reports/dataset.js';
export { type AgentReport, writeAgentReport } from './reports/weekly.js';
