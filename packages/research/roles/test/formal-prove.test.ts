import { PROVE } from '../../../../bench/agents/formal/prove.js';
import { describeSuite } from '../../../../fixtures/agents.js';
import { roleNamed } from '../src/index.js';

describeSuite(PROVE, roleNamed('prove'));
