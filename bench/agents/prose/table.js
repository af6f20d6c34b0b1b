import { align, alignBindings } from './align.js';
import { curate } from './curate.js';
import { enumerate } from './enumerate.js';
import { exercise, oldExercise } from './exercise.js';
import { explain } from './explain.js';
import { explore } from './explore.js';
import { understand } from './understand.js';
import { write } from './write.js';

export const PROSE_SUITES = [
  explore,
  explain,
  curate,
  align,
  alignBindings,
  enumerate,
  write,
  exercise,
  oldExercise,
  understand,
];
