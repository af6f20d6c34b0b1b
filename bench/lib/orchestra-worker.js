// One worker process of orchestra-trial.js. Its argument is JSON.
import { orchestrate } from '@m2/orchestrator';
import { TRIAL_ROLES } from './orchestra-trial.js';

const { machine, root, baseUrl } = JSON.parse(process.argv[2] ?? '');
await orchestrate(machine, root, {
  roles: TRIAL_ROLES,
  models: { env: { M2_LOCAL_BASE_URL: baseUrl }, network: 'offline' },
  once: true,
  leaseMs: 3000,
  onProblem: (problem) => console.error(problem),
});
