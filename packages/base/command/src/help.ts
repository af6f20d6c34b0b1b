import { type Command, commandsOf, commonFlags, type Flag, type Usage } from './command.js';
import { columns, type Style } from './text.js';

/** The list of commands, or of those in one family such as `site`. */
export function overview(program: Usage, family: string, style: Style): string {
  const { groups } = program;
  const prefix = family && `${family} `;
  const lists = groups.map(({ title, commands }) => {
    const shown = commands.filter(({ name }) => name.startsWith(prefix));
    return {
      title,
      rows: family
        ? shown.map(({ name, summary }) => [name, summary] as const)
        : foldedRows(shown, program.families),
    };
  });
  const width = Math.max(...lists.flatMap(({ rows }) => rows.map(([name]) => name.length)));
  const sections = lists.flatMap(({ title, rows }) =>
    rows.length === 0
      ? []
      : [
          [style.bold(title), ...rows.map(([name, summary]) => `  ${name.padEnd(width)}  ${summary}`)].join(
            '\n',
          ),
        ],
  );
  return [
    ...(family ? [] : [program.about]),
    `${style.bold('Usage:')} ${program.name} ${prefix}COMMAND [flags]`,
    ...sections,
    `Each command has --help and --json.${family ? '' : ` New here? Try: ${program.firstStep}`}`,
  ].join('\n\n');
}

export function commandHelp(program: Usage, command: Command<never>, style: Style): string {
  const section = (title: string, rows: readonly (readonly string[])[]) =>
    rows.length === 0 ? undefined : `${style.bold(title)}\n${columns(rows, '  ')}`;
  const args = Object.entries(command.args ?? {}).map(([name, { description }]) => [
    name.toUpperCase(),
    description,
  ]);
  const flags = Object.entries({ ...command.flags, ...commonFlags(program) });
  return [
    `${command.summary}.`,
    `${style.bold('Usage:')} ${program.name} ${synopsis(command)}`,
    command.details,
    section(
      'Under it',
      commandsOf(program)
        .filter(({ name }) => name.startsWith(`${command.name} `))
        .map(({ name, summary }) => [name, summary]),
    ),
    section('Arguments', args),
    section(
      'Flags',
      flags.map(([name, flag]) => [flagSynopsis(name, flag), flag.description]),
    ),
    section('Examples', command.examples),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What `--help --json` prints of a command: all but its code. */
export function describe({ run: _code, ...description }: Command<never>): object {
  return description;
}

/** A family that has a summary takes one row. */
function foldedRows(commands: readonly Command<never>[], families: Usage['families'] = {}) {
  const rows = commands.map(({ name, summary }) => {
    const [head = ''] = name.split(' ');
    return Object.hasOwn(families, head)
      ? ([`${head} …`, families[head] ?? ''] as const)
      : ([name, summary] as const);
  });
  return [...new Map(rows)];
}

function synopsis(command: Command<never>): string {
  const args = Object.entries(command.args ?? {}).map(([name, { count = 'one' }]) => {
    const word = name.toUpperCase();
    return { one: word, optional: `[${word}]`, any: `[${word}...]` }[count];
  });
  return [command.name, ...args, '[flags]'].join(' ');
}

function flagSynopsis(name: string, flag: Flag): string {
  const spelled = `${name.length === 1 ? '-' : '--'}${name}`;
  return flag.type === 'boolean' ? spelled : `${spelled} ${flag.value ?? flag.choices?.join('|') ?? 'VALUE'}`;
}
