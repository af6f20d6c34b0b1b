import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatFinding } from '@m2/diagnostics';
import { describe, expect, it } from 'vitest';
import { computationFiles, IMAGE } from '../../../../fixtures/computations.js';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { placeOf } from '../src/execute/programs.js';
import { bytesIn, secondsIn } from '../src/units.js';
import { CODE, NODE, recorded, TAG, userOf } from './world.js';

const userWith = (parts, ...programs) => userOf(folderWith(computationFiles(TAG, parts)), ...programs);
const program = (text) => ({ code: { 'main.mjs': `import fs from 'node:fs';\n${text}` } });
const faultsOf = ({ outcome, findings }) => [outcome, ...findings.map(formatFinding)];

/** A folder for the PATH, with a shell script that plays a program. */
function standIn(name, script) {
  const folder = folderWith({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
  return join(folder, name);
}

describeWith('bubblewrap', 'a run', (bwrap) => {
  it('gets its inputs, its seed and its own code, and nothing else of the tree', async () => {
    const user = userWith(
      { engine: { inputs: { b: 'é', a: [1] }, seed: 7, entry: `${CODE}/main.mjs` } },
      bwrap,
    );
    const text = `import fs from 'node:fs';
      const { M2_INPUTS, M2_SEED } = process.env;
      const canWrite = () => { try { fs.writeFileSync('x', ''); return true; } catch { return false; } };
      console.log(M2_INPUTS, M2_SEED, fs.readdirSync('/work').join(), canWrite(), fs.existsSync(${JSON.stringify(user.root)}));`;
    writeFiles(user.root, { [`${CODE}/main.mjs`]: text, [`${CODE}/.hidden`]: '', [`${CODE}/data/é x`]: '' });
    const run = await user.run();
    expect(`${run.stdout}`).toBe('{"a":[1],"b":"é"} 7 data,main.mjs false false\n');
    expect(user.read(`${run.folder}/stdout`)).toBe(`${run.stdout}`);
    expect(JSON.parse(user.read(`${run.folder}/run.json`))).toMatchObject({
      runtime: 'bubblewrap',
      network: 'none',
      exit_code: 0,
    });
  });

  it.each([
    ['process.exit(3)', {}, 'exited with code 3'],
    ['for (;;);', { wall: '500ms' }, 'ran out of its 0.5 s'],
    [
      'globalThis.kept = Buffer.alloc(5e8, 1); setTimeout(() => {}, 9000);',
      { mem: '128M' },
      'ran out of its 128 MB of memory',
    ],
    [
      `fs.symlinkSync('/work/main.mjs', '/out/certificate')`,
      {},
      'left a certificate that is no plain file of at most 256 MB',
    ],
  ])('fails for %s', async (text, resources, failure) => {
    const user = userWith({ ...program(text), engine: { resources } }, bwrap);
    const verification = await user.verify();
    expect(verification).toMatchObject({ outcome: 'failed', run: { failure } });
    expect(verification.findings[0].remedy).toContain(`${verification.run.folder}/stderr`);
  });

  it('writes no hash of a failed run, or of a certificate that was not written', async () => {
    await expect(userWith(program('process.exit(1)'), bwrap).record()).rejects.toThrow(
      /left as it is: the run exited/,
    );
    await expect(userWith(program(''), bwrap).record('witness')).rejects.toThrow(/wrote no certificate/);
  });

  it('points to the hash that differs, and leaves no file of the run before', async () => {
    const user = await recorded(bwrap);
    expect(await user.record()).toBe(false);
    user.edit(`${CODE}/main.mjs`, /writeFileSync\(p.*/, '');
    const { run, ...verification } = await user.verify();
    expect(faultsOf(verification)).toEqual([
      'failed',
      `${NODE}:11:13: compute: the run on ${run.arch} wrote no certificate`,
    ]);
    expect(existsSync(join(user.root, run.folder, 'out/certificate'))).toBe(false);
    user.edit(`${CODE}/main.mjs`, "'*'", "'x'");
    expect(faultsOf(await user.verify())[1]).toMatch(/:8:9: .* gave other output than the record's$/);
  });

  it("points to the certificate's line, or to the input, that a checker refuses", async () => {
    const user = await recorded(bwrap, program(`fs.writeFileSync('/out/certificate', '# found\\nd = 5\\n')`));
    const { run, ...verification } = await user.verify();
    expect(faultsOf(verification)).toEqual([
      'failed',
      `${run.folder}/out/certificate:2:1: compute: the property is false for d = 5`,
    ]);
    user.edit(NODE, 'd | n', 'd | m');
    expect(faultsOf(await user.verify())[1]).toMatch(
      /^nodes.*:6:\d+: compute: m is neither a variable nor an input$/,
    );
  });

  it('checks a stored certificate again without running', async () => {
    const user = await recorded(bwrap);
    expect(await user.verify({ stored: true, path: '' })).toMatchObject({ outcome: 'verified' });
    expect(faultsOf(await userOf(user.root).verify({ stored: true }))).toEqual([
      'no-verdict',
      expect.stringContaining('has no run'),
    ]);
  });

  it("confines a record's own checker, and reports its last words", async () => {
    const planted = join(folderWith({ secret: '' }), 'secret');
    const text = `console.error('sees it:', (await import('node:fs')).existsSync(${JSON.stringify(planted)})); process.exit(1);`;
    const user = await recorded(bwrap, { code: { 'check.mjs': text } });
    user.edit(NODE, '  checker:', '  checker_entry: check.mjs\n  checker:');
    const { run, ...verification } = await user.verify();
    expect(faultsOf(verification)[1]).toMatch(
      /its own checker check.mjs exited with code 1, saying "sees it: false"$/,
    );
    expect(user.read(`${run.folder}/check.log`)).toBe('sees it: false\n');
  });

  it('keeps no verdict of an own checker that ran with no sandbox', async () => {
    const user = await recorded(bwrap, { code: { 'check.mjs': '' } });
    user.edit(NODE, '  checker:', '  checker_entry: check.mjs\n  checker:');
    const { outcome, run, evidence } = await user.verify({ confine: false });
    expect([outcome, run.runtime, evidence.established]).toEqual(['verified', 'none', undefined]);
  });

  it('hands an smt-proof to Carcara if that is installed', async () => {
    const parts = {
      engine: { inputs: { n: 91, problem: { file: 'p.smt2' } } },
      code: { 'p.smt2': '(assert false)\n' },
    };
    const user = await recorded(bwrap, parts, 'smt-proof');
    expect(faultsOf(await user.verify())).toEqual([
      'no-verdict',
      expect.stringContaining('carcara is not installed'),
    ]);
    const carcara = standIn(
      'carcara',
      `[ "$(cat "$4" "$5" | tr -d '\\n')" = 'd = 7(assert false)' ] && echo valid`,
    );
    expect((await userOf(user.root, bwrap, carcara).verify()).established).toMatch(/by Carcara/);
  });

  it('writes through no link in build/', async () => {
    const [user, elsewhere] = [userWith({}, bwrap), folderWith()];
    symlinkSync(elsewhere, join(user.root, 'build'));
    await expect(user.run()).rejects.toThrow('build is a link or a file');
    expect(readdirSync(elsewhere)).toEqual([]);
  });

  describeWith('lean', 'of a formula', (lean) => {
    it('goes to CaDiCaL, whose proof is the certificate', async () => {
      const code = { 'f.cnf': 'p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n' };
      const engine = { entry: 'f.cnf', inputs: { cnf: { file: `${CODE}/f.cnf` } } };
      const user = await recorded([bwrap, join(dirname(lean), 'cadical')], { code, engine }, 'lrat');
      expect((await user.verify()).established).toMatch(/2 variables and 4 clauses, is unsatisfiable/);
    });
  });
});

describe('a computation that cannot be run', () => {
  it.each([
    [{ entry: 'absent.py' }, `there is no file ${CODE}/absent.py`],
    [{ entry: '/etc/passwd' }, 'engine.entry names no file'],
    [{ entry: 'data.txt' }, 'does not know how to run data.txt'],
    [{ image: 'python:3' }, 'engine.image cannot be'],
    [{ seed: '5' }, 'S01'],
    [{ resources: { wall: '10 minutes' } }, 'engine.resources.wall cannot be "10 minutes"'],
    [{ resources: { mem: '0G' } }, 'engine.resources.mem cannot be "0G"'],
    [{ inputs: { n: [2 ** 60] } }, 'engine.inputs.n.0 is too large to be read exactly'],
  ])('has a finding at its line for %j', async (engine, words) => {
    const [outcome, finding] = faultsOf(await userWith({ engine, code: { 'data.txt': '' } }).verify());
    expect([outcome, finding.slice(0, NODE.length + 3)]).toEqual(['failed', `${NODE}:6:`]);
    expect(finding).toContain(words);
  });

  it('does not pass for one with no certificate when its certificate is mistyped', async () => {
    const certificate = { kind: 'witnes', artefact: `blake3:${'0'.repeat(64)}`, checker: IMAGE };
    expect(faultsOf(await userWith({ certificate }).verify())).toEqual([
      'failed',
      expect.stringMatching(/:7:\d+: S01: .*witnes/),
    ]);
  });

  it('has a link in its code', async () => {
    const user = userWith();
    symlinkSync(join(user.root, NODE), join(user.root, CODE, 'link'));
    await expect(user.run()).rejects.toThrow(`${CODE}/link: this is a symbolic link`);
  });

  it('gets no verdict without its interpreter, or without a sandbox', async () => {
    const user = userWith({ engine: { entry: 'main.gp' }, code: { 'main.gp': '' } });
    expect(faultsOf(await user.verify())).toEqual([
      'no-verdict',
      expect.stringContaining('main.gp needs gp'),
    ]);
    if (process.platform === 'linux') await expect(userWith().run()).rejects.toThrow('there is no sandbox');
  });

  it('names the line of a broken manifest', async () => {
    const user = userWith();
    writeFiles(user.root, { 'manifests/images.yaml': 'images:\n  - name: a\n    name: b\n' });
    await expect(user.run()).rejects.toThrow('manifests/images.yaml:3: Map keys must be unique');
  });
});

it("runs in the manifest's image for this architecture, and believes the image about its own", async () => {
  const [own, other] = process.arch === 'arm64' ? ['arm64', 'amd64'] : ['amd64', 'arm64'];
  const twin = `sha256:${'2'.repeat(64)}`;
  const state = join(folderWith(), 'created');
  const docker = standIn(
    'docker',
    `case "$1" in
      info) echo 27.0 ;;
      image) [ "$4" = 'm2-node@${twin}' ] ;;
      create) case "$*" in *--entrypoint=/bin/sh*) echo '/bin/sh: no such file' >&2; exit 1 ;; esac; echo "$*" >'${state}' ;;
      start) read -r words <'${state}'; case "$words" in *=uname*) echo riscv64 ;; *) echo "\${words##*--entrypoint=}" ;; esac ;;
      container) echo exited false 0 ;;
    esac`,
  );
  const user = userWith({}, docker);
  const manifest = `images:\n  - name: m2-node\n    ${other}: ${IMAGE.split('@')[1]}\n    ${own}: ${twin}\n`;
  writeFiles(user.root, { 'manifests/images.yaml': manifest });
  const run = await user.run();
  expect(run).toMatchObject({ runtime: 'docker', arch: 'riscv64', image: `m2-node@${twin}` });
  expect(`${run.stdout}`).toBe(`node m2-node@${twin} /work/main.mjs\n`);
});

it("shows no program of this machine among a computation's own files", () => {
  expect(['/work/env/bin/gp', '/out/lib', '/workshop/gp'].map(placeOf)).toEqual([
    '/host/work/env/bin/gp',
    '/host/out/lib',
    '/workshop/gp',
  ]);
});

it('reads sizes and durations', () => {
  expect(['512M', '2G', '1.5GiB', '64 kb', '512', 'M'].map(bytesIn)).toEqual([
    2 ** 29,
    2 ** 31,
    3 * 2 ** 29,
    2 ** 16,
    undefined,
    undefined,
  ]);
  expect(['60s', '10m', '1h 30m', '250ms', '60', '-1s'].map(secondsIn)).toEqual([
    60,
    600,
    5400,
    0.25,
    undefined,
    undefined,
  ]);
});
