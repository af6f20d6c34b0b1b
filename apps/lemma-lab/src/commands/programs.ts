import { statSync } from 'node:fs';
import { basename, parse, resolve } from 'node:path';
import { columns, type FlagValues } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import type { Program } from '@m2/lab-programs';
import { countOf, foldText } from '@m2/text';
import { textOf } from '../arguments.js';
import { type Context, defineCommand } from '../context.js';

export const programList = defineCommand({
  name: 'program list',
  summary: "List the lab's programs, with their best results",
  flags: { 'built-in': { type: 'boolean', description: 'List those that can be added by name' } },
  examples: [['lemma-lab program list', 'See how far the lab has come']],
  async run(flags, { withLab }) {
    if (flags['built-in']) {
      const { builtInProgram, builtInProgramNames } = await import('@m2/lab-programs');
      const programs = builtInProgramNames().map((name) => ({ name, title: builtInProgram(name).title }));
      return { json: { programs }, text: columns(programs.map(({ name, title }) => [name, title])) };
    }
    const programs = await withLab((lab) => lab.programs());
    const rows = programs.map(({ name, state, best, published, unit }) =>
      [name, state, best ?? '-', published?.score ?? '-', unit].map(String),
    );
    return {
      json: { programs },
      text: columns([['Program', 'State', 'Best', 'Published', 'Unit'], ...rows]),
    };
  },
});

const LEAN_FLAGS = {
  name: {
    type: 'string',
    value: 'NAME',
    description: 'Of a Lean program (default: from its file or folder)',
  },
  title: { type: 'string', value: 'TEXT', description: 'Of a Lean program' },
  theorem: {
    type: 'list',
    value: 'NAME',
    description: 'Only these of a Lean file (default: all with a sorry)',
  },
  open: { type: 'list', value: 'NAME', description: 'These theorems of a Lean file are open problems' },
  conjectures: { type: 'boolean', description: "Take a tree's open conjectures, in place of its statements" },
  limit: {
    type: 'integer',
    value: 'N',
    description: "How many nodes of a tree's frontier to take (default: 20)",
  },
} as const;

export const programAdd = defineCommand({
  name: 'program add',
  summary: 'Add a problem: a built-in one, a module, a Lean file, or the frontier of a tree',
  details: 'A Lean file may import from the Lake project that LEMMA_LAB_LEAN_PROJECT names.',
  args: { source: { description: 'A built-in name, FILE.js, FILE.lean, or the folder of a built tree' } },
  flags: LEAN_FLAGS,
  examples: [
    ['lemma-lab program add capset-6', 'Add a built-in program'],
    ['lemma-lab program add rulers.js', 'Add a program of your own'],
    ['lemma-lab program add Sums.lean --open goldbach', 'Ask for a proof of each theorem with a sorry'],
  ],
  run: ({ source, ...flags }, context) =>
    context.withLab(async (lab) => {
      const { spec, theorems } = await programOf(source, flags, context);
      const program = await lab.addProgram(spec);
      const size = theorems ? `, with ${countOf(theorems.length, 'theorem')}` : '';
      return { json: { program }, text: `The lab has ${program.name}${size}.` };
    }),
});

export const programClose = defineCommand({
  name: 'program close',
  summary: 'Hand out no more work on a program, and keep its results',
  args: { program: { description: 'Its name' } },
  flags: { undo: { type: 'boolean', description: 'Open it again, unless it is solved' } },
  examples: [['lemma-lab program close capset-8', 'Leave the volunteers to the other programs']],
  async run({ program: name, undo }, { withLab }) {
    const program = await withLab((lab) => lab.setClosed(name, !undo));
    return { json: { program }, text: `${name} is ${program.state}.` };
  },
});

type LeanFlags = FlagValues<typeof LEAN_FLAGS>;

/** A program cannot be changed afterwards, so no flag may be passed over in silence. */
function refuseOtherFlags(flags: LeanFlags, taken: readonly (keyof LeanFlags)[], source: string): void {
  for (const name of Object.keys(LEAN_FLAGS) as (keyof LeanFlags)[]) {
    const value = flags[name];
    const isGiven = Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
    if (isGiven && !taken.includes(name))
      throw new M2Error('invalid', `--${name} is not for ${source}`, {
        remedy: 'See: lemma-lab program add --help',
      });
  }
}

async function programOf(source: string, flags: LeanFlags, context: Context): Promise<Program> {
  const programs = await import('@m2/lab-programs');
  const path = resolve(source);
  const lean = {
    ...context.lean,
    signal: context.interruption(),
    onProgress: (line: string) => context.progress(line),
  };
  const common = () => ({ name: flags.name ?? nameAfter(path), title: flags.title, lean });
  if (source.endsWith('.lean')) {
    refuseOtherFlags(flags, ['name', 'title', 'theorem', 'open'], 'a Lean file');
    const chosen = { theorems: flags.theorem, open: flags.open };
    return programs.programFromLeanFile({
      ...common(),
      ...chosen,
      source: textOf(source),
      fileName: basename(path),
    });
  }
  if (
    !programs.builtInProgramNames().includes(source) &&
    statSync(path, { throwIfNoEntry: false })?.isDirectory()
  ) {
    refuseOtherFlags(flags, ['name', 'title', 'conjectures', 'limit'], 'a tree');
    const onSkipped = (tag: string, reason: string) => context.log(`Skipped ${tag}: ${reason}`);
    return programs.programFromFrontier({
      ...common(),
      root: path,
      open: flags.conjectures,
      limit: flags.limit,
      onSkipped,
    });
  }
  refuseOtherFlags(flags, [], 'a built-in program or a module');
  return /\.m?js$/i.test(source)
    ? programs.programFromModule(textOf(source))
    : programs.builtInProgram(source);
}

function nameAfter(path: string): string {
  const name = foldText(parse(path).name)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
  if (name) return name;
  throw new M2Error('invalid', `${basename(path)} has no Latin letter or digit to name the program by`, {
    remedy: 'Add --name NAME.',
  });
}
