import { closure, path, rdeps } from './dependencies.js';
import { frontier } from './frontier.js';
import { neighbours } from './neighbours.js';
import { get, getFormal, getSource, history, status } from './node.js';
import { searchRecords } from './records.js';
import { resolve } from './resolve.js';
import { premises, search, searchFormal, searchFormula, similar } from './search.js';
import { topic } from './topic.js';

/** Every read method. After a change, write spec/m2.proto again: its test says how. */
export const READS = [
  resolve,
  get,
  status,
  getFormal,
  getSource,
  history,
  neighbours,
  closure,
  rdeps,
  path,
  frontier,
  topic,
  search,
  searchFormal,
  searchFormula,
  similar,
  premises,
  searchRecords,
] as const;
