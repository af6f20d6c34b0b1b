import type { Command } from '../../framework/command.js';
import { provConfirm } from './confirm.js';
import { provCredit } from './credit.js';
import { provDisclose } from './disclose.js';
import { provQuarantine } from './quarantine.js';
import { provRecord } from './record.js';
import { SAMPLE_COMMANDS } from './sample.js';
import { provShow } from './show.js';

export const PROVENANCE_COMMANDS: readonly Command[] = [
  provRecord,
  provShow,
  provConfirm,
  provQuarantine,
  provCredit,
  provDisclose,
  ...SAMPLE_COMMANDS,
];
