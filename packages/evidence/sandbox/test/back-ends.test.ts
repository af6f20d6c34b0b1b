// Seatbelt, Docker and Podman are played by scripts here. These tests show what they are asked, not that they obey.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { rowsFromPs } from '../src/host/family.js';
import { openSeatbelt, seatbeltArguments } from '../src/host/seatbelt.js';
import { openImageSandbox, openSandbox } from '../src/index.js';
import { planOf } from '../src/plan.js';

const IMAGE = `example.org/python@sha256:${'ab'.repeat(32)}`;

/** A folder to use as the `PATH`, with programs that are shell scripts. */
function programs(scripts: Record<string, string>) {
  const path = folderWith();
  chmodSync(path, 0o755);
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(path, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return path;
}

describe('opening', () => {
  test.runIf(process.platform === 'linux')('without bubblewrap gives the remedy', async () => {
    await expect(openSandbox({ path: folderWith() })).rejects.toMatchObject({
      message: 'there is no sandbox: bubblewrap is not installed',
      remedy: expect.stringContaining('apt-get install bubblewrap'),
    });
  });

  describeWith('bubblewrap', 'bubblewrap', (bwrap) => {
    test('that fails is refused with its reason, and not remembered', async () => {
      const options = {
        path: programs({ bwrap: 'echo "no namespaces" >&2; exit 1' }),
        cacheDir: folderWith(),
      };
      await expect(openSandbox(options)).rejects.toThrow(/does not work here: .*no namespaces/);
      expect(readdirSync(options.cacheDir)).toEqual([]);
    });

    test('that lets the network through is refused, also where an earlier one passed', async () => {
      const options = { path: programs({ bwrap: `exec '${bwrap}' "$@"` }), cacheDir: folderWith() };
      expect((await openSandbox(options)).probed).toBe(true);
      // The first two words are `--args N`, which hold all the options.
      const leaky = `[ "$1" = --args ] || exec '${bwrap}' "$@"; fd=$2; shift 2; exec '${bwrap}' --args $fd --share-net "$@"`;
      writeFileSync(join(options.path, 'bwrap'), `#!/bin/sh\n${leaky}`);
      await expect(openSandbox(options)).rejects.toThrow('its probe could reach the network');
    });
  });
});

describe('Seatbelt', () => {
  test('gets a profile that denies by default, and paths only as parameters', () => {
    const writable = folderWith({ 'a") (allow default/file': '' });
    const inner = join(writable, 'a") (allow default');
    const [flag, profile, ...rest] = seatbeltArguments(
      planOf({ command: ['x'], writable, readable: [inner] }),
      '/t',
    );
    expect([flag, ...rest]).toEqual(['-p', '-D', 'P0=/t', '-D', `P1=${writable}`, '-D', `P2=${inner}`]);
    expect(profile).toMatch(/^\(version 1\)\n\(deny default\)\n/);
    expect(profile).not.toMatch(/network|mach-lookup|allow default|\/Users|"\/System"/);
    expect(profile.match(/^\(\w+ file-write\*.*/gm)).toEqual([
      '(allow file-write* (subpath (param "P0")))',
      '(allow file-write* (subpath (param "P1")))',
      '(deny file-write* (subpath (param "P2")))',
    ]);
    expect(profile.split('(').length).toBe(profile.split(')').length);
  });

  test('is refused when it confines nothing', async () => {
    const path = programs({
      'sandbox-exec': 'while [ "$1" = -p ] || [ "$1" = -D ]; do shift 2; done; exec "$@"',
    });
    await expect(openSeatbelt({ path })).rejects.toThrow(
      /its probe could read a hidden file, .*reach the network, write outside its folder/,
    );
  });
});

describeWith('ps', 'a host with no /proc', (ps) => {
  test('finds processes and their memory through ps', async () => {
    const own = (await rowsFromPs(ps)).find(({ pid }) => pid === process.pid);
    expect(own?.parent).toBe(process.ppid);
    expect(own.residentBytes / process.memoryUsage.rss()).toBeCloseTo(1, 0);
  });
});

/** An engine that logs its calls. Its one container does what a confined probe would, or else `job`. */
function engine(
  name: string,
  { info = '27.0 runc', image = 'true', probe = '', job = 'echo out', state = 'exited false 0' } = {},
  others = {},
) {
  const path = programs({
    ...others,
    [name]: `here=\${0%/*}; { printf '%s\\0' "$@"; echo; } >>"$here/calls"
      case "$*" in
        info*) echo '${info}' ;;
        image*) ${image} ;;
        *create\\ --name*) for last; do root=$word; word=$last; done; echo "$root" >"$here/root" ;;
        start*) read -r root <"$here/root"
          if [ -f "$root/input/file" ]; then
            cat "$root/input/file" >"$root/output/file"; echo 'exited false 0' >"$here/state"; ${probe}
          else echo '${state}' >"$here/state"; ${job}; fi ;;
        container*) cat "$here/state" ;;
      esac`,
  });
  const calls = () =>
    readFileSync(join(path, 'calls'), 'utf8')
      .split('\0\n')
      .slice(0, -1)
      .map((call) => call.split('\0'));
  return { path, calls, lastCreate: () => calls().findLast((call) => call.includes('create')) };
}

describe.each(['docker', 'podman'])('%s', (name) => {
  test('is asked for a container with no network, no privileges and every limit, and then to remove it', async () => {
    const { path, calls, lastCreate } = engine(name, { state: 'exited false 3' });
    const sandbox = await openImageSandbox(IMAGE, { path });
    expect(sandbox).toMatchObject({ runtime: name, probed: true });
    const writable = folderWith();
    const run = await sandbox.run({
      command: ['python', '--privileged'],
      readable: [{ path: '/etc/passwd', at: '/a,readonly=false' }],
      writable: { path: writable, at: '/out' },
      limits: { memoryBytes: 1e8, processes: 7, diskBytes: 1e6 },
    });
    expect({ ...run, stdout: String(run.stdout) }).toMatchObject({
      ending: 'exit',
      exitCode: 3,
      stdout: 'out\n',
    });
    const words = lastCreate();
    expect(words).toEqual(
      expect.arrayContaining([
        ...[
          '--pull=never',
          '--network=none',
          '--read-only',
          '--cap-drop=ALL',
          '--security-opt=no-new-privileges',
        ],
        ...['--memory=100000000', '--memory-swap=100000000', '--pids-limit=7', '--shm-size=1000000'],
        expect.stringMatching(/^--tmpfs=\/tmp:.*size=1000000$/),
        expect.stringMatching(/^--user=[1-9]/),
        expect.stringMatching(/^--mount=type=bind,source=[^,]+,"target=\/a,readonly=false",readonly$/),
        `--mount=type=bind,source=${writable},target=/out`,
        name === 'docker' ? '--env=HTTPS_PROXY=' : '--http-proxy=false',
      ]),
    );
    expect(words.slice(-4)).toEqual(['--workdir=/out', '--entrypoint=python', IMAGE, '--privileged']);
    expect(calls().at(-1)).toEqual(['rm', '--force', '--volumes', words[1].replace('--name=', '')]);
  });

  test('uses gVisor where it is present', async () => {
    const { path, lastCreate } = engine(name, { info: '27.0 runc runsc' }, { runsc: '' });
    expect((await openImageSandbox(IMAGE, { path }))?.runtime).toBe('gvisor');
    const expected = name === 'docker' ? 'runsc' : join(path, 'runsc');
    expect(lastCreate()).toContain(`--runtime=${expected}`);
  });

  test('is told to kill a container that runs out of time', async () => {
    const { path, calls } = engine(name, { job: 'exec sleep 9' });
    const sandbox = await openImageSandbox(IMAGE, { path });
    expect((await sandbox.run({ command: ['x'], limits: { wallSeconds: 0.3 } })).ending).toBe('wall');
    expect(
      calls()
        .slice(-2)
        .map(([verb]) => verb),
    ).toEqual(['kill', 'rm']);
  });

  test('tells a lack of memory, and its own failure, from the program’s exit', async () => {
    const runWith = async (answers) =>
      (await openImageSandbox(IMAGE, { path: engine(name, answers).path })).run({ command: ['x'] });
    expect((await runWith({ state: 'exited true 137' })).ending).toBe('memory');
    await expect(runWith({ state: 'created false 128', job: 'echo no runtime >&2' })).rejects.toThrow(
      `${name} could not start x: no runtime`,
    );
  });

  test('pulls nothing, and is refused when its probe gets out', async () => {
    const lacking = engine(name, { image: 'false' });
    expect(await openImageSandbox(IMAGE, { path: lacking.path })).toBeUndefined();
    expect(lacking.calls().map(([verb]) => verb)).toEqual(['info', 'image']);
    const { path } = engine(name, { probe: 'echo reach the network' });
    await expect(openImageSandbox(IMAGE, { path })).rejects.toThrow('its probe could reach the network');
  });

  test('is probed once', async () => {
    const { path, calls } = engine(name);
    const options = { path, cacheDir: folderWith() };
    for (const _ of [1, 2]) expect((await openImageSandbox(IMAGE, options))?.probed).toBe(true);
    expect(calls().filter(([verb]) => verb === 'start')).toHaveLength(1);
  });
});

test.each(['python:3', `--privileged@sha256:${'0'.repeat(64)}`])(
  'the image %s is not pinned',
  async (image) => {
    await expect(openImageSandbox(image, { path: folderWith() })).rejects.toThrow('is not pinned');
  },
);
