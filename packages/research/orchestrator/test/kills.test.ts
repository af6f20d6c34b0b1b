import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { orchestraTrial } from '../../../../bench/lib/orchestra-trial.js';
import { folderWith } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { sharedPostgres } from '../../../../fixtures/shared-postgres.js';

const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

async function survives(databaseUrl?) {
  const folder = folderWith();
  const program = join(folder, 'worker.mjs');
  // From the sources, with the outside libraries of the command.
  symlinkSync(inRepository('apps/cli/node_modules'), join(folder, 'node_modules'));
  await build({
    ...{ entryPoints: [inRepository('bench/lib/orchestra-worker.js')], outfile: program, bundle: true },
    ...{ platform: 'node', format: 'esm', conditions: ['@m2/source'] },
    external: Object.keys(
      JSON.parse(readFileSync(inRepository('apps/cli/package.json'), 'utf8')).dependencies,
    ),
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
  });
  const trial = await orchestraTrial({ folder, jobs: 6, kills: 3, seed: 1, databaseUrl, program });
  expect(trial).toMatchObject({
    errors: '',
    failures: 0,
    faults: { capsPassed: 0, lost: 0, paidTwice: 0, unbooked: 0, strayBranches: 0 },
  });
  expect([trial.kills > 0, trial.successes > 0, trial.waiting > 0]).toEqual([true, true, true]);
}

test('on SQLite, killed workers pass no cap, and lose or repeat no job', () => survives());

describeWith('postgres', 'on PostgreSQL', (initdb) => {
  const server = sharedPostgres(initdb);
  test('killed workers pass no cap, and lose or repeat no job', async () =>
    survives(await server.emptyDatabase()));
});
