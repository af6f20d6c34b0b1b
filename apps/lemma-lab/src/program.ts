import type { Program } from '@m2/command';
import manifest from '../package.json' with { type: 'json' };
import { backup, restore } from './commands/backup.js';
import { demo } from './commands/demo.js';
import { experiments, head, steer } from './commands/experiments.js';
import { exportProofs } from './commands/export.js';
import { init } from './commands/init.js';
import { ban, hide, recheck, unban } from './commands/moderation.js';
import { pending } from './commands/pending.js';
import { programAdd, programClose, programList } from './commands/programs.js';
import { decide, unread } from './commands/reading.js';
import { releaseKey, releasePublish, releaseSign } from './commands/release.js';
import { serve } from './commands/serve.js';
import { type Context, contextOf } from './context.js';

export const LEMMA_LAB: Program<Context> = {
  name: 'lemma-lab',
  version: manifest.version,
  about: "lemma-lab runs a lab, where volunteers' computers search for mathematics and check each other.",
  firstStep: 'lemma-lab demo',
  flags: {
    lab: {
      type: 'string',
      value: 'DIR',
      description: "The lab's folder (default: the current one if it is a lab, else ./lab)",
    },
  },
  groups: [
    { title: 'Run a lab', commands: [demo, init, serve, backup, restore] },
    {
      title: 'Problems',
      commands: [
        programList,
        programAdd,
        programClose,
        experiments,
        steer,
        head,
        pending,
        unread,
        decide,
        exportProofs,
      ],
    },
    { title: 'Volunteers', commands: [ban, unban, recheck, hide] },
    { title: 'Releases of the client', commands: [releaseKey, releaseSign, releasePublish] },
  ],
  contextOf,
};
