import type { Rule } from '../rule.js';
import { checkCharacters } from './check-characters.js';
import { cycles } from './cycles.js';
import { formulas } from './formulas.js';
import { frontMatter } from './front-matter.js';
import { links } from './links.js';
import { projects } from './projects.js';
import { references } from './references.js';
import { registers } from './registers.js';
import { sections } from './sections.js';
import { size } from './size.js';

/** The rules of `m2 check`, in the order of its report. */
export const CHECK_RULES: readonly Rule[] = [
  { id: 'T02', severity: 'hard', summary: 'No two files claim one tag or alias' },
  registers,
  checkCharacters,
  frontMatter,
  { id: 'S02', severity: 'hard', summary: 'A node has the fields that its kind requires' },
  { id: 'S03', severity: 'hard', summary: 'No node claims a status of its own' },
  size,
  formulas,
  links,
  sections,
  references,
  cycles,
  projects,
];
