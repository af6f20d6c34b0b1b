import { defineCommand } from '../../framework/command.js';

export const releaseNotes = defineCommand({
  name: 'release notes',
  summary: 'Write the notes of a release again, and keep their summary',
  args: {
    range: {
      description: 'TO, or FROM..TO (default: the last release, since the one before)',
      count: 'optional',
    },
  },
  flags: { 'dry-run': { type: 'boolean', description: 'Print the notes, and write nothing' } },
  examples: [
    ['m2 release notes', 'For the last release'],
    ['m2 release notes 2027.03..2027.06 --dry-run', 'See what changed in a quarter'],
  ],
  async run({ range = '', 'dry-run': dryRun }, context) {
    const { writeReleaseNotes } = await import('@m2/release');
    const [, from, to] = /^(?:(.*?)\.\.)?(.*)$/s.exec(range) ?? [];
    const options = { from: from || undefined, to: to || undefined, dryRun, signal: context.interruption() };
    const notes = await writeReleaseNotes(await context.root(), options);
    return { json: notes, text: dryRun ? notes.text.trimEnd() : `Wrote ${notes.path}.` };
  },
});
