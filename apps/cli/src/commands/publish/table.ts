import type { Command } from '../../framework/command.js';
import { blueprint } from './blueprint.js';
import { pack } from './pack.js';
import { siteArchive } from './site-archive.js';
import { siteBuild } from './site-build.js';
import { siteCheck } from './site-check.js';
import { siteServe } from './site-serve.js';

export const PUBLISHING_COMMANDS: readonly Command[] = [
  blueprint,
  siteBuild,
  siteServe,
  siteCheck,
  siteArchive,
  pack,
];
