import type { Adapter } from '@m2/ingest';
import { stacks } from './stacks.js';
import { thousandPlus } from './thousand-plus.js';

export const REPOSITORY_ADAPTERS: readonly Adapter[] = [stacks, thousandPlus];
