import type { Role } from '@m2/agent-core';
import { prove } from './prove/role.js';

export const FORMAL_ROLES: readonly Role[] = [prove];
