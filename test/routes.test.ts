import { expect, test } from 'vitest';
import { LAB_METHODS } from '../packages/lab/lab-protocol/src/methods.js';
import { apiMethods } from '../packages/proving/memory/src/operations/table.js';
import { READS } from '../packages/serving/api/src/reads/table.js';
import { TOOLS } from '../packages/serving/api/src/tools/table.js';
import { WRITES } from '../packages/serving/api/src/writes/table.js';
import { PULL_REQUEST } from '../packages/serving/api/src/writes/write.js';

const SERVICES = {
  m2: [...READS, ...TOOLS, ...WRITES.map((write) => ({ ...write, result: PULL_REQUEST })), ...apiMethods()],
  lab: Object.values(LAB_METHODS),
};

function leavesOf(shape, path) {
  if (typeof shape === 'string') return [`${path} (${shape})`];
  if (Array.isArray(shape)) return leavesOf(shape[0], `${path}[]`);
  return Object.entries(shape).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

// A line that was released is never removed. To record an addition, run this test with --update.
test('each method, parameter and key of a result is on record', async () => {
  const lines = Object.entries(SERVICES).flatMap(([service, methods]) =>
    methods.flatMap(({ name, parameters, result }) =>
      [
        ...Object.entries(parameters).flatMap(([key, { field, type, required, enum: choices = [] }]) => [
          `takes ${key} #${field} (${required ? 'required ' : ''}${type})`,
          ...choices.map((choice) => `takes ${key} ${choice}`),
        ]),
        ...leavesOf(result, 'result'),
      ].map((line) => `${service} ${name} ${line}\n`),
    ),
  );
  await expect(lines.sort().join('')).toMatchFileSnapshot('../snapshots/routes.txt');
});
