import type { Command } from '../../framework/command.js';
import { adopt } from './adopt.js';
import { ingest } from './ingest.js';
import { importLatex } from './latex.js';

export const IMPORTING_COMMANDS: readonly Command[] = [importLatex, ingest, adopt];
