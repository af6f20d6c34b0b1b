import type { Adapter } from '@m2/ingest';
import { afp } from './afp.js';
import { erdosProblems } from './erdosproblems.js';
import { formalConjectures } from './formal-conjectures.js';
import { mathComp } from './mathcomp.js';
import { nlab } from './nlab.js';
import { planetMath } from './planetmath.js';
import { setMm } from './setmm.js';
import { stacks } from './stacks.js';
import { TEXTBOOKS } from './textbooks/books.js';
import { thousandPlus } from './thousand-plus.js';

export const REPOSITORY_ADAPTERS: readonly Adapter[] = [
  ...[afp, erdosProblems, formalConjectures, mathComp, nlab, planetMath, setMm, stacks, thousandPlus],
  ...TEXTBOOKS,
];
