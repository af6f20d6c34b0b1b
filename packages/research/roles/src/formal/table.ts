import type { Role } from '@m2/agent-core';
import { bump } from './bump.js';
import { formalize } from './formalize/role.js';
import { informalize } from './informalize.js';
import { prove } from './prove/role.js';
import { reviewAssist } from './review-assist.js';

export const FORMAL_ROLES: readonly Role[] = [formalize, prove, bump, informalize, reviewAssist];
