import { nodePath, readNode } from '@m2/node';
import { readHistory, whyForbidden } from '@m2/prov';
import { permissionsOf } from '@m2/records';
import { loadSchema } from '@m2/tree';
import type { Change, Task } from '../role.js';

/** Who writes: the model, through `write_file`, or the role's own code. */
export type Hand = 'model' | 'tool';

const MAX_CHARACTERS = 1 << 20;

/** Why a run may not make this change. The gate asks the same of the commit, as rule X01. */
export function whyNotPermitted(
  root: string,
  role: string,
  task: Task | undefined,
  change: Change,
  hand: Hand,
): string | undefined {
  const { path, text, before, after } = change;
  if (text === undefined) return 'no role removes a file';
  if (hand === 'model' && text.length > MAX_CHARACTERS) return 'it is too long';
  if (!path.startsWith('nodes/')) {
    const { writes, files } = permissionsOf(role);
    return writes?.test(path) || (hand === 'tool' && files?.test(path))
      ? task?.forbids?.(change)
      : `it is not a file that ${role} writes`;
  }
  // A node that breaks the schema may hide a field from the comparison below.
  const fault = readNode(text, { path, schema: loadSchema(root) }).findings.find(
    ({ rule }) => rule !== 'S02',
  );
  if (fault || !after) return `${fault?.message ?? 'it is no node'}. ${fault?.remedy ?? ''}`.trim();
  if (path !== (before?.path ?? nodePath(after.tag)) || (before && before.tag !== after.tag))
    return `the node ${after.tag} belongs in ${nodePath(after.tag)}`;
  const history = () => readHistory(root, before ?? after);
  return whyForbidden(role, task?.nodes ?? [], { before, after, history }) ?? task?.forbids?.(change);
}
