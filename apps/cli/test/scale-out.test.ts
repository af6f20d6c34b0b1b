import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { M2 } from '../../../fixtures/cli.js';
import { addWorker, startCluster } from '../../../fixtures/cluster.js';
import { writeFiles } from '../../../fixtures/folders.js';
import { describeWith } from '../../../fixtures/needs.js';
import { nodeFile } from '../../../fixtures/nodes.js';

const SUMS = [0, 1, 2, 3, 4, 5];
/** The odd ones are false. */
const lineOf = (n) => {
  const head = `theorem t : ${n} + ${n} = ${2 * n + (n % 2)} :=`;
  return JSON.stringify({ id: n, challenge: `${head} sorry`, solution: `${head} by decide` });
};

describeWith(['lean', 'postgres', 'namespaces'], 'workers on other machines', () => {
  test('grade a batch through a killed worker and a crash of the database, and replay a build', async () => {
    const cluster = await startCluster(M2);
    onTestFinished(cluster.stop);
    const owner = cluster.addMachine();
    writeFiles(owner.home, {
      'batch.jsonl': SUMS.map(lineOf).join('\n'),
      'lean/lakefile.toml': 'name = "p"\n[[lean_lib]]\nname = "P"\n',
      'lean/P.lean': 'theorem sum : 1 + 1 = 2 := rfl\n',
      ...nodeFile('AAAAAA', 'statement', { formal: [{ system: 'lean4', decl: 'sum', match: 'exact' }] }),
    });

    const doomed = await addWorker(cluster, owner, 'doomed');
    const batch = owner.run('verify', '--batch', 'batch.jsonl', '--external-workers', '--json');
    await doomed.until(/Took.*Took/s);
    await doomed.stop('SIGKILL');
    const steady = await addWorker(cluster, owner, 'steady');
    await steady.until(/Took/);
    await cluster.restartDatabase();

    const { stdout, stderr } = await batch.ended;
    const results = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .slice(0, -1);
    expect(results.map(({ id, verdict }) => [id, verdict]).sort(), stderr).toEqual(
      SUMS.map((n) => [n, n % 2 ? 'refused' : 'accepted']),
    );
    expect(stderr).toMatch(/Jobs answered: \d by doomed, \d by steady/);
    expect(results.every(({ signedBy }) => signedBy)).toBe(true);

    expect(await owner.run('build', '--external-workers', '--only', 'status').ended).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('1 by steady'),
    });
    expect(readFileSync(join(owner.home, 'build/status.json'), 'utf8')).toMatch(/"proof_state": ?"checked"/);
  });
});
