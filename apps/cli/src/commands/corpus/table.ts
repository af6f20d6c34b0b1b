import type { Command } from '../../framework/command.js';
import { coverage } from './coverage.js';
import { corpusCluster, corpusImport } from './import.js';
import { corpusGold, corpusIndex, corpusRecall } from './measure.js';
import { corpusDecide, corpusShow, corpusStatus } from './rows.js';
import { corpusPlan, corpusQueue, corpusReport } from './work.js';

export const CORPUS_COMMANDS: readonly Command[] = [
  corpusImport,
  corpusCluster,
  corpusStatus,
  corpusShow,
  corpusDecide,
  corpusQueue,
  corpusPlan,
  corpusReport,
  corpusGold,
  corpusRecall,
  corpusIndex,
  coverage,
];
