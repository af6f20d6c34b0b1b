import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../fixtures/folders.js';
import { git } from '../fixtures/git.js';
import { leanEnvironment } from '../fixtures/lean.js';
import { describeWith } from '../fixtures/needs.js';
import { sshSigner } from '../fixtures/signers.js';
import { scriptOf } from '../fixtures/tutorial.js';
import { ROOT } from '../scripts/shell.js';

/** A home with what the tutorial asks for, and no key of any service. */
function reader() {
  const home = folderWith({ '.gitconfig': '[user]\nname = m2 tests\nemail = tests@example.org\n' });
  for (const folder of ['bin', '.ssh']) mkdirSync(join(home, folder));
  for (const name of ['m2', 'lemma', 'lemma-lab'])
    symlinkSync(join(process.env.M2_TEST_BIN ?? join(ROOT, 'bin'), `${name}.js`), join(home, 'bin', name));
  sshSigner(join(home, '.ssh/id_ed25519'));
  return { ...leanEnvironment(), HOME: home, PATH: join(home, 'bin') + delimiter + process.env.PATH };
}

describeWith(['lean', 'ssh'], 'the whole loop', () => {
  test('runs as the tutorial tells it, from a blueprint to a release', { timeout: 900_000 }, async () => {
    const { script, steps, count } = await scriptOf(readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8'));
    const env = reader();
    const stdio = ['ignore', 'pipe', 'inherit'];
    const shell = spawn('bash', ['-c', script], { cwd: env.HOME, env, stdio, detached: true });
    onTestFinished(() => {
      if (shell.exitCode === null) process.kill(-shell.pid);
    });
    const [output, [status]] = await Promise.all([text(shell.stdout), once(shell, 'close')]);
    const ran = steps(output);
    expect({ status, steps: ran.length }, ran.at(-1).printed).toEqual({ status: 0, steps: count });
    expect(ran.filter(({ missing }) => missing.length > 0)).toEqual([]);

    const tree = join(env.HOME, 'triangles');
    const page = readFileSync(join(tree, '_site/wiki/square/index.html'), 'utf8');
    expect(page).toMatch(/<dt>Kernels<\/dt><dd>lean [\d.]+, m2 \d+</);
    expect(git(tree, 'show', '2027.03:Triangles.lean')).not.toContain('sorry');
    const credited = git(tree, 'grep', '-h', 'lean.proof', '2027.03', '--', 'prov').split('\n');
    const agents = credited.map((line) => JSON.parse(line).agent.split('@')[0]);
    expect(agents.sort()).toEqual(['lemma-lab/export', 'm2/solve']);
  });
});
