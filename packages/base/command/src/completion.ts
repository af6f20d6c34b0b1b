import { M2Error } from '@m2/diagnostics';
import { type Command, commandsOf, commonFlags, type Program, type Usage } from './command.js';

/** From the words so far, and maybe a last flag, to the words that may follow. */
type Table = Map<string, Set<string>>;

const SHELLS: Readonly<Record<string, (name: string, table: Table) => string>> = {
  bash,
  zsh: (name, table) => `autoload -U +X bashcompinit && bashcompinit\n${bash(name, table)}`,
  fish,
};

/** The program, with the command `completion` at the end of its last group. */
export function withCompletion<Known>(program: Program<Known>): Program<Known> {
  const completion: Command<Known> = {
    name: 'completion',
    summary: 'Print a script that makes a shell complete commands and flags',
    args: { shell: { description: 'bash, zsh or fish' } },
    examples: [
      [
        `${program.name} completion bash`,
        `In ~/.bashrc or ~/.zshrc, write: source <(${program.name} completion SHELL)`,
      ],
      [`${program.name} completion fish`, `In config.fish, write: ${program.name} completion fish | source`],
    ],
    async run({ shell }) {
      const script =
        Object.hasOwn(SHELLS, String(shell)) && SHELLS[String(shell)]?.(program.name, tableOf(whole));
      if (!script)
        throw new M2Error('invalid', `there is no completion for "${shell}"`, {
          remedy: 'Choose bash, zsh or fish.',
        });
      return { json: { shell, script }, text: script };
    },
  };
  const groups = program.groups.map((group) =>
    group === program.groups.at(-1) ? { ...group, commands: [...group.commands, completion] } : group,
  );
  const whole = { ...program, groups };
  return whole;
}

function tableOf(program: Usage): Table {
  const table: Table = new Map();
  const add = (key: string, words: readonly string[]) =>
    table.set(key, new Set([...(table.get(key) ?? []), ...words]));
  for (const command of commandsOf(program)) {
    const words = command.name.split(' ');
    for (const [at, word] of words.entries()) add(words.slice(0, at).join(' '), [word]);
    const flags = Object.entries({ ...command.flags, ...commonFlags(program) });
    add(
      command.name,
      flags.map(([name]) => `--${name}`),
    );
    for (const [name, { choices }] of flags) if (choices) add(`${command.name} --${name}`, choices);
  }
  return table;
}

/** Where the table has nothing that fits, the shell completes a file's name. */
function bash(name: string, table: Table): string {
  const own = `_${name.replaceAll('-', '_')}`;
  return `${own}_after() {
  case "$1" in
${Array.from(table, ([key, words]) => `    '${key}') echo '${[...words].join(' ')}' ;;`).join('\n')}
  esac
}
${own}() {
  local said='' word words current="\${COMP_WORDS[COMP_CWORD]}"
  for word in "\${COMP_WORDS[@]:1:$((COMP_CWORD - 1))}"; do
    case "$word" in -*) continue ;; esac
    [ -n "$(${own}_after "\${said:+$said }$word")" ] && said="\${said:+$said }$word"
  done
  words=$(${own}_after "$said \${COMP_WORDS[COMP_CWORD-1]}")
  [ -n "$words" ] || words=$(${own}_after "$said")
  case "$current" in -*) ;; *) words=$(echo " $words" | sed 's/ --[^ ]*//g') ;; esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F ${own} ${name}`;
}

function fish(name: string, table: Table): string {
  const own = `__${name.replaceAll('-', '_')}_said`;
  const lines = Array.from(table, ([key, words]) => {
    const [said = '', flag] = key.split(' --');
    const when = `complete -c ${name} -n "${own} '${said}'"`;
    if (flag) return `${when} -l ${flag} -x -a '${[...words].join(' ')}'`;
    const [flags, plain] = [true, false].map((isFlag) =>
      [...words].filter((word) => word.startsWith('--') === isFlag),
    );
    return [
      plain?.length ? `complete -c ${name} -n "${own} '${said}' exactly" -f -a '${plain.join(' ')}'` : [],
      flags?.length ? `${when} ${flags.map((each) => `-l ${each.slice(2)}`).join(' ')}` : [],
    ]
      .flat()
      .join('\n');
  });
  return `function ${own}
    set -l words (commandline -opc | string match -v -- '-*')
    set -l line (string join ' ' -- $words[2..-1])
    test "$line" = "$argv[1]"; or begin; test -z "$argv[2]"; and string match -q -- "$argv[1] *" "$line"; end
end
${lines.join('\n')}`;
}
