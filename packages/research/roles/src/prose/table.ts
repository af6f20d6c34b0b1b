import type { Role } from '@m2/agent-core';
import { align } from './align.js';
import { curate } from './curate.js';
import { enumerate } from './enumerate.js';
import { exercise } from './exercise.js';
import { explain } from './explain.js';
import { explore } from './explore.js';
import { understand } from './understand.js';
import { write } from './write.js';

export const PROSE_ROLES: readonly Role[] = [
  explore,
  explain,
  curate,
  align,
  enumerate,
  write,
  exercise,
  understand,
];
