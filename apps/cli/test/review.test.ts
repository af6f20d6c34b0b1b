import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readReviews } from '@m2/records';
import { packetMaker } from '@m2/review';
import { expect, it } from 'vitest';
import { M2, m2, userEnvironment } from '../../../fixtures/cli.js';
import { filesOf, folderWith } from '../../../fixtures/folders.js';
import { commitAll, git } from '../../../fixtures/git.js';
import { leanEnvironment } from '../../../fixtures/lean.js';
import { describeWith } from '../../../fixtures/needs.js';
import { sshSigner } from '../../../fixtures/signers.js';
import { bound, deskOf } from '../../../packages/derived/review/test/world.js';
import { interview } from '../src/commands/review/interview.js';

const GIT_USER = '[user]\nname = m2 tests\nemail = tests@example.org\n';

/** Files to lay over the example, so that Lean has three bindings to check and not forty. */
function fewerBindings() {
  const files = filesOf(fileURLToPath(new URL('../../../examples/number-theory', import.meta.url)));
  const trimmed = (path, text) => {
    if (/^lean\/NumberTheory\/(?:Divisibility|Primes)/.test(path)) return text.replace(/^@\[m2 .*\n/gm, '');
    if (path.startsWith('lean/')) return path.endsWith('.lean') && !path.endsWith('Mark.lean') ? '' : text;
    const isKept = /decl: NumberTheory\.(?:infinitely_many_primes|long_prime_gaps|Prime)$/m.test(text);
    return path.startsWith('nodes/') && !isKept ? text.replace(/^formal:\n(?: .*\n)+/m, '') : text;
  };
  return folderWith(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, trimmed(path, text)])),
  );
}

describeWith('ssh', 'a first review', () => {
  describeWith('lean', 'as docs/review.md tells it', () => {
    it('reaches E5, and goes stale with the statement or a definition under it', () => {
      const home = folderWith({ '.gitconfig': GIT_USER });
      mkdirSync(join(home, '.ssh'));
      sshSigner(join(home, '.ssh/id_ed25519'));
      const env = {
        ...leanEnvironment(),
        M2_CONFIG_DIR: folderWith(),
        HOME: home,
        SSH_AUTH_SOCK: '',
        M2_REVIEWER: '',
      };
      const [, steps] = /```sh\n(.*?)```/s.exec(
        readFileSync(new URL('../../../docs/review.md', import.meta.url), 'utf8'),
      );
      const script = `node="$1" main="$2" fewer="$3"
        m2() { "$node" "$main" "$@" && if [ "$1" = init ]; then cp -R "$fewer/." numbers; fi; }
        ${steps}`;
      const shell = spawnSync('sh', ['-ec', script, 'sh', process.execPath, M2, fewerBindings()], {
        cwd: home,
        env: userEnvironment(env),
        encoding: 'utf8',
      });
      expect(shell.status, shell.stderr).toBe(0);
      expect(shell.stdout).toMatch(
        /Short of E5 +no valid review confirms.*infinitely many primes\. +│ +theorem.*Signed and committed.*Evidence +E5/s,
      );

      const root = join(home, 'numbers');
      const run = (...args) => m2(root, [...args, '--json'], env);
      expect(
        run('audit', '--changed', '--base', 'HEAD~', '--rule', 'V01,V03,V05,P01')
          .json()
          .results.map(({ state }) => state),
      ).toEqual(Array(4).fill('pass'));

      // A proposition's type is only Prop, so what it says is in its value.
      expect(run('review', 'prime-definition').json().bindings[0].explicit_statement).toMatch(
        /Prop :=\n.*@LE\.le.* Nat instLENat/s,
      );

      const edit = (path, from, to) =>
        writeFileSync(join(root, path), readFileSync(join(root, path), 'utf8').replace(from, to));
      const standing = () => {
        run('build');
        const { evidence, proof_state, bindings } = run('status', 'euclids-theorem').json();
        return [evidence === 'E5', proof_state, bindings[0].reviews[0].state];
      };
      edit('nodes/B18/B18RNM8G4T.md', 'There are infinitely many', 'There are finitely many');
      expect(standing()).toEqual([false, 'checked', 'stale']);
      git(root, 'restore', '.');
      edit('lean/NumberTheory/Primes.lean', 'Prop := 2 ≤ p ∧', 'Prop := p ≥ 2 ∧');
      expect(run('review', 'long-prime-gaps', '--verdict', 'faithful').json().error.message).toContain(
        'since the last build',
      );
      expect(standing()).toEqual([false, 'checked', 'stale']);

      edit('build/extract.json', 'Nat', 'Int');
      expect(run('review', 'euclids-theorem').json().error.message).toContain('not edited since');
    }, 600_000);
  });

  it('asks again after a slip, and registers the reviewer', async () => {
    const [root, signer] = [folderWith(bound('AAAAAA', ['s', 't'])), sshSigner()];
    commitAll(root);
    git(root, 'config', 'include.path', join(folderWith({ user: GIT_USER }), 'user'));
    const desk = await deskOf(root);
    const answers = [
      'y',
      'bot:me',
      'github:me',
      't',
      '4',
      '2',
      '',
      'from 1, not 0',
      '',
      '',
      signer.path,
      `${signer.path}.pub`,
      '11, 20D',
      '',
      '',
    ];
    const said = [];
    const talk = { ask: async () => answers.shift() ?? expect.unreachable(), say: (text) => said.push(text) };
    expect(await interview(desk, packetMaker(desk)(desk.tree.nodes.get('AAAAAA')), {}, talk)).toMatchObject({
      judgement: {
        reviewer: 'github:me',
        decl: 't',
        verdict: 'faithful-with-conventions',
        conventions: ['from 1, not 0'],
      },
      commits: true,
      signingKey: `${signer.path}.pub`,
    });
    expect(said.join('\n')).toMatch(/only a person.*from 1 to 3.*private key/s);
    expect([[...readReviews(root).reviewers.keys()], git(root, 'status', '--short')]).toEqual([
      ['github:me'],
      '',
    ]);
  });
});
