// Arguments go to vitest, as in: npm test -- packages/content
import './setup.js';
import { installMissingPrograms } from './get-programs.js';
import { pnpm } from './shell.js';

for (const script of ['lint', 'types', 'snapshots', 'packages']) pnpm(['run', script]);
installMissingPrograms();
pnpm(['exec', 'vitest', 'run', ...process.argv.slice(2)]);
