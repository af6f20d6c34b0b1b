import { expect, test } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith } from '../../../fixtures/folders.js';
import { AGENT, logFile, PERSON } from '../../../fixtures/logs.js';
import { nodeFile } from '../../../fixtures/nodes.js';

test('a false statement in a sample is reported by X06, whose remedy lists the work of that agent', () => {
  const root = folderWith({
    ...nodeFile('AAAAAA', 'statement', {}, '## Statement\n\nIt holds.\n'),
    ...logFile('AAAAAA', ['*', 'add', AGENT]),
  });
  const run = (line) => m2(root, line.split(' '));
  expect(run('sample draw --month 2027-01 --write').stdout).toContain('1 of 1');
  expect(run('sample list').stdout).toMatch(/^AAAAAA(?!.*model-a)/s);
  expect(run(`sample record AAAAAA false --by ${PERSON}`).status).toBe(0);
  expect(run('sample rates').stdout).toMatch(/false +1 of 1 +100% +1% +over/);
  const [, remedy] = /m2 (prov quarantine .*)/.exec(run('audit --rule X06').stdout);
  expect(run(remedy).stdout).toContain('AAAAAA');
});
