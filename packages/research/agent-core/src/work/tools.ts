import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { API } from '@m2/api';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { countOf, quote } from '@m2/text';
import { Ending } from '../events.js';
import { defineTool, type Role, type Run, type Task, type Tool } from '../role.js';
import { whyOutside } from './work-tree.js';

type Write = (path: string, text: string | null) => Promise<void>;

const MAX_BYTES = 16 << 20;
const LINES_AT_ONCE = 400;
const PATH = { type: 'string', required: true, description: 'From the root of the tree.' } as const;
/** What `\frac`, `\beta`, `\theta` and `\rho` become when their backslash is not doubled. */
const SWALLOWED = /[\f\b]|[\t\r](?=[a-z])(?<=\S.|\S .)/;

/** The role's tools, and no others. An unknown name is an error. */
export function toolsOf(role: Role, task: Task, run: Run, write: Write): Tool[] {
  const reads = API.methods.map(({ name, description, parameters }) => ({
    name,
    description,
    parameters: Object.fromEntries(
      Object.entries(parameters).map(([key, { field: _, ...schema }]) => [key, schema]),
    ),
    run: (input: object) => run.read(name, input),
  }));
  const known = new Map(
    [...fileTools(run.root, write), ...reads, ...(task.tools ?? [])].map((tool) => [tool.name, tool]),
  );
  const chosen = role.tools.map((name) => {
    const tool = known.get(name);
    if (tool) return tool;
    throw new M2Error('invalid', `the role ${role.name} has no tool ${quote(name)}`, {
      remedy: didYouMean(name, known.keys()),
    });
  });
  return [...chosen, reportStuck];
}

const reportStuck = defineTool<{ reason: string }>({
  name: 'report_stuck',
  description: 'Ends the run with no change. Use it when the task is wrong, or beyond you.',
  parameters: {
    reason: {
      type: 'string',
      required: true,
      maxLength: 2000,
      description: 'What you tried, and what is in the way.',
    },
  },
  run({ reason }) {
    throw new Ending('stuck', `the model reports: ${reason}`);
  },
});

function fileTools(root: string, write: Write): Tool[] {
  const textAt = (path: string) => {
    const fault = whyOutside(root, path);
    if (fault) throw new M2Error('refused', `${quote(path)} cannot be read: ${fault}`);
    if (statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory())
      return readdirSync(join(root, path))
        .filter((name) => !name.startsWith('.'))
        .sort()
        .join('\n');
    const text = readTextIfPresent(root, path, MAX_BYTES);
    if (text === undefined) throw new M2Error('not_found', `there is no file ${quote(path)}`);
    return text;
  };
  const checked = (text: string) => {
    if (!SWALLOWED.test(text)) return text;
    throw new M2Error('invalid', 'the text holds a control character', {
      remedy: 'In JSON, write \\\\frac and not \\frac.',
    });
  };
  return [
    defineTool<{ path: string; line?: number }>({
      name: 'read_file',
      description: `Reads ${LINES_AT_ONCE} lines of a file as it is now, or lists a folder.`,
      parameters: { path: PATH, line: { type: 'integer', minimum: 1, description: 'The first line.' } },
      run({ path, line = 1 }) {
        const lines = textAt(path.replace(/\/$/, '')).split('\n');
        const rest = lines.length - (line - 1 + LINES_AT_ONCE);
        return (
          lines.slice(line - 1, line - 1 + LINES_AT_ONCE).join('\n') +
          (rest > 0 ? `\n(${countOf(rest, 'more line')})` : '')
        );
      },
    }),
    defineTool<{ path: string; content?: string }>({
      name: 'write_file',
      description: 'Writes a whole file. With no content, it undoes your changes to that file.',
      parameters: { path: PATH, content: { type: 'string', description: 'All of its text.' } },
      run: ({ path, content }) =>
        write(path, content === undefined ? null : checked(content)).then(() => 'Written.'),
    }),
    defineTool<{ path: string; old: string; new: string }>({
      name: 'edit_file',
      description: 'Replaces one passage of a file. Prefer it for a file that is there.',
      parameters: {
        path: PATH,
        old: {
          type: 'string',
          required: true,
          minLength: 1,
          description: 'Text that the file has exactly once.',
        },
        new: { type: 'string', required: true, description: 'What takes its place.' },
      },
      run({ path, old, new: fresh }) {
        const parts = textAt(path).split(old);
        if (parts.length !== 2)
          throw new M2Error('invalid', `the file has that passage ${countOf(parts.length - 1, 'time')}`, {
            remedy: 'Give one that it has once.',
          });
        return write(path, parts.join(checked(fresh))).then(() => 'Written.');
      },
    }),
  ];
}
