// Usage: node bench/agents.js [ROLE…] [--live] [--rung=N] [--model=ID] [--budget=USD]
// Runs each item of the roles' suites. With --live a real provider answers, from the keys in the environment, and each item may cost the budget.
import { mkdtempSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runRole } from '@m2/agent-core';
import { secretsIn } from '@m2/ledger';
import { roleNamed } from '@m2/roles';
import { commitTree, jobFor, runScripted } from './agents/harness.js';
import { SUITES } from './agents/suites.js';
import { printTable, scratchFolder } from './lib/measure.js';

const options = /** @type {const} */ ({
  live: { type: 'boolean' },
  rung: { type: 'string' },
  model: { type: 'string' },
  budget: { type: 'string', default: '1' },
});
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const { env } = process;
const scratch = scratchFolder();
const home = join(scratch, 'home');
const lean = {
  cacheDir: env.M2_CACHE_DIR ?? join(homedir(), '.cache/m2'),
  path: env.PATH,
  elanHome: join(homedir(), '.elan'),
  lean: env.M2_LEAN,
};
const machine = {
  home,
  configDir: join(home, 'config'),
  privacy: { secrets: secretsIn(env), folders: [home] },
  lean,
};
const models = {
  env,
  network: /** @type {const} */ ('allowed'),
  rung: Number(values.rung ?? 0),
  model: values.model,
};

process.on('uncaughtException', (error) => {
  console.error('remedy' in error ? `${error.message}. ${error.remedy ?? ''}` : error);
  process.exit(2);
});
// A misspelt role is refused, where it would select nothing.
for (const name of positionals) roleNamed(name);

const rows = [];
for (const suite of SUITES.filter(({ role }) => positionals.length === 0 || positionals.includes(role))) {
  const [root, role] = [mkdtempSync(join(scratch, 'tree-')), roleNamed(suite.role)];
  // The scripted models stay out of a live run's register, or its ladder would name them.
  commitTree(root, { ...suite.files, ...(values.live && { 'manifests/models.yaml': 'models: []\n' }) });
  await suite.prepare?.(root, machine);
  for (const { name, job, reference, isRight } of suite.items) {
    const result = values.live
      ? await runRole(machine, root, role, jobFor(role.name, { ...job, budget: { usd: values.budget } }), {
          models,
        })
      : await runScripted(machine, root, role, job, reference);
    const { outcome = '', turns, spend_usd: usd = 0, model = '' } = result.summary;
    const asReference = outcome === 'success' && isRight ? (isRight(result) ? 'yes' : 'no') : '';
    // A real model's failure is a measurement, and a script's is a fault.
    if (!values.live && (outcome !== 'success' || asReference === 'no')) process.exitCode = 1;
    rows.push([role.name, name, model, outcome, asReference, `${turns}`, `$${usd.toFixed(3)}`]);
  }
}
printTable([['Role', 'Item', 'Model', 'Outcome', 'As the reference', 'Turns', 'Spent'], ...rows]);
