import type { Command } from '../../framework/command.js';
import { census, extract } from './extract.js';
import { fetchDump, parsoid, pointers, refresh } from './fetch.js';
import { goldDraw, goldMeasure, scope } from './scope.js';

export const WIKIPEDIA_COMMANDS: readonly Command[] = [
  scope,
  goldDraw,
  goldMeasure,
  fetchDump,
  parsoid,
  pointers,
  extract,
  census,
  refresh,
];
