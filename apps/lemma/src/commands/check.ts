import { defineCommand, placesOf } from '../command.js';
import { HOME } from '../self.js';

export const check = defineCommand({
  name: 'check',
  summary: "Print a candidate's score, offline",
  details: 'Exits with 1 if the candidate is invalid, and with 2 if there is no verdict.',
  args: {
    program: { description: 'A built-in program, one of which this computer has had a task, or FILE.js' },
    file: { description: 'The candidate' },
  },
  flags: { seed: { type: 'string', value: 'TEXT', description: 'For a program whose score is noisy' } },
  examples: [['lemma check capset-8 cap.txt', 'Print the size of a cap set']],
  async run({ program: name, file, seed }, context) {
    const { checkFile } = await import('@m2/lab-client');
    const { program, checked } = await checkFile({
      home: HOME,
      program: name,
      file,
      seed,
      places: placesOf(context),
    });
    const json = { program: program.name, file, ...checked };
    if (checked.valid) return { json, text: String(checked.score) };
    context.log(`${file}${checked.line === undefined ? '' : `:${checked.line}`}: ${checked.error}`);
    return { json, text: '', exitCode: 1 };
  },
});
