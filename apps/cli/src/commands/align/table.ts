import type { Command } from '../../framework/command.js';
import { alignAccept, alignConfirm, alignReject } from './decide.js';
import { align, alignDuplicates } from './propose.js';
import { alignQueue } from './queue.js';

export const ALIGNING_COMMANDS: readonly Command[] = [
  align,
  alignDuplicates,
  alignQueue,
  alignAccept,
  alignReject,
  alignConfirm,
];
