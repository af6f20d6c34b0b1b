import type { Edition, Files } from '../edition/edition.js';
import { blueprint } from './blueprint.js';
import { htmlPage } from './html.js';
import { latex } from './latex.js';
import { pretext } from './pretext.js';

export const FORMATS: Readonly<Record<string, (edition: Edition) => Files>> = {
  html: htmlPage,
  latex,
  pretext,
  blueprint,
};
