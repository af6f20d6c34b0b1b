import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

function sectionOf(program) {
  const help = execFileSync(process.execPath, [inCheckout(`bin/${program}.js`), '--help', '--json']);
  const rows = JSON.parse(`${help}`).commands.map(({ name, summary, examples: [[example]] }) =>
    ['', `\`${name}\``, summary, `\`${example}\``, '']
      .map((cell) => cell.replaceAll('|', '\\|'))
      .join(' | ')
      .trim(),
  );
  return `## ${program}\n\n| Command | Does | Example |\n|---|---|---|\n${rows.join('\n')}\n`;
}

test('the page of commands is current', async () => {
  await expect(`<!-- Generated from the commands: pnpm vitest run apps/cli/test/reference.test.ts --update -->

# Commands

Add \`--help\` to a command for its arguments, flags and exit codes. With \`--json\`, keys are in snake_case for a tree, its agents and the memory, and in camelCase for verdicts, goal runs and the lab.

${['m2', 'lemma', 'lemma-lab'].map(sectionOf).join('\n')}`).toMatchFileSnapshot(
    inCheckout('docs/commands.md'),
  );
});
