import type { Command } from '../../framework/command.js';
import { autoformCommand } from './autoform.js';
import { agentModels, agentPrompt, agentRoles } from './catalogue.js';
import { agentAudit, agentList, agentReplay, agentWatch } from './inspect.js';
import { orchestrateCommand } from './orchestrate.js';
import { agentDatasetCommand, agentReport } from './reports.js';
import { agentPropose, agentResume, agentRun } from './run.js';

export const AGENT_COMMANDS: readonly Command[] = [
  agentRun,
  agentRoles,
  agentModels,
  agentPrompt,
  agentList,
  agentWatch,
  agentResume,
  agentPropose,
  agentAudit,
  agentReplay,
  autoformCommand,
  agentReport,
  agentDatasetCommand,
  orchestrateCommand,
];
