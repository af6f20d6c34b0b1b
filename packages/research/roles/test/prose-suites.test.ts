import { PROSE_SUITES } from '../../../../bench/agents/prose/table.js';
import { describeSuite } from '../../../../fixtures/agents.js';
import { roleNamed } from '../src/index.js';

for (const suite of PROSE_SUITES) describeSuite(suite, roleNamed(suite.role));
