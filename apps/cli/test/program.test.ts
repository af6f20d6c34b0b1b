import { execFileSync } from 'node:child_process';
import { parseCommandLine } from '@m2/command';
import { expect, test } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith } from '../../../fixtures/folders.js';
import { nodeFile } from '../../../fixtures/nodes.js';
import { COMMANDS } from '../src/commands/table.js';
import { M2 } from '../src/program.js';

const commands = COMMANDS.flatMap((group) => group.commands);

test.each(commands)('each example of m2 $name is a valid command line', async (command) => {
  for (const [line] of command.examples) {
    const words = line
      .split(/ [|<>] /)[0]
      .match(/"[^"]*"|'[^']*'|\S+/g)
      .slice(1);
    expect((await parseCommandLine(M2, words)).name).toBe(command.name);
  }
});

test('help lists every command, and shows the examples of one', () => {
  const here = folderWith();
  const overview = m2(here, ['--help']);
  expect(overview.status).toBe(0);
  for (const { name } of commands) expect(overview.stdout).toContain(`  ${name.split(' ')[0]} `);
  expect(m2(here, ['graph', '--help']).stdout).toContain('  graph closure ');
  expect(m2(here, ['review', '--help']).stdout).toContain('  review queue ');
  expect(m2(here, ['align', '--help']).stdout).toMatch(/^ {2}--dry-run .*\n {2}-n /m);
  expect(m2(here, ['help']).stdout).toBe(overview.stdout);
  expect(m2(here, ['help', 'mint']).stdout).toMatch(/--seed[\s\S]*Examples\n {2}m2 mint/);
  expect(m2(here, ['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('flags take one dash or two, before or after anything', () => {
  const root = folderWith(nodeFile('AAAAAA', 'topic'));
  const elsewhere = folderWith();
  for (const args of [
    ['-json', '--root', root, 'check'],
    ['check', `${root}/nodes`, `-root=${root}`, '--json'],
  ]) {
    expect(m2(elsewhere, args).json()).toMatchObject({ files: 1, findings: [] });
  }
});

test.each([
  ['chekc', 'Did you mean "check"?'],
  ['migrate shard', 'Did you mean "shard3"?'],
  ['closure', 'Did you mean "graph closure"?'],
  ['check --chnaged', 'Did you mean "--changed"?'],
  ['check --format gihtub', 'Did you mean "github"?'],
  ['check --base', '--base needs a value'],
  ['new', 'needs KIND'],
  ['new lemma', 'A theorem or lemma is a statement'],
  ['mint now', 'did not expect "now"'],
  ['check', 'there is no tree'],
])('m2 %s is wrong usage', (line, message) => {
  expect(m2(folderWith(), line.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('an error is JSON under --json, and has a stack only under --debug', () => {
  const here = folderWith();
  const plain = m2(here, ['check', '--json']);
  expect(plain.json().error).toMatchObject({ code: 'invalid', remedy: expect.stringContaining('m2 init') });
  expect(plain.stderr).not.toMatch(/^\s+at /m);
  expect(m2(here, ['check', '--debug']).stderr).toMatch(/^\s+at /m);
});

test.each([
  ['gr', 'graph'],
  ['graph cl', 'closure'],
  ['review q', 'queue'],
  ['--json review euclids-theorem --bl', '--blind'],
  ['review x --verdict no', 'not-faithful'],
  ['verify Chal', ''],
])('bash completes "m2 %s" to "%s"', (line, word) => {
  const script = m2(folderWith(), ['completion', 'bash']).stdout;
  const ask = `COMP_WORDS=(m2 ${line}); COMP_CWORD=${line.split(' ').length}; _m2; echo "\${COMPREPLY[@]}"`;
  expect(execFileSync('bash', { input: `${script}\n${ask}`, encoding: 'utf8' }).trim()).toBe(word);
});

test('a switch takes =true and =false, and the last one counts', () => {
  const folder = folderWith();
  const { created } = m2(folder, ['init', '-example=true', '-example=false', '-json=true']).json();
  expect(created.filter((path) => path.startsWith('nodes/'))).toEqual([]);
  expect(m2(folder, ['check', '-json=false']).stdout).toContain('0 findings');
  expect(m2(folder, ['check', '-changed=no']).stderr).toContain('no value but true or false');
});
