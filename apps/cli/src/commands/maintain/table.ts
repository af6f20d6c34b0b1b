import type { Command } from '../../framework/command.js';
import { bump } from './bump.js';
import { releaseCut } from './cut.js';
import { releaseDrill } from './drill.js';
import { releaseNotes } from './notes.js';
import { releaseShow } from './show.js';
import { releaseVerify } from './verify.js';

export const MAINTAINING_COMMANDS: readonly Command[] = [
  bump,
  releaseCut,
  releaseNotes,
  releaseVerify,
  releaseDrill,
  releaseShow,
];
