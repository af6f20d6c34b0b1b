import { M2Error } from '@m2/diagnostics';
import { type Binding, editNode, type LooseNode, type NodeSchema, parseNode } from '@m2/node';
import { type Author, saveNode } from '@m2/prov';
import { readLakePins, readReviews } from '@m2/records';
import { leanBindings } from '@m2/status';
import { quote } from '@m2/text';
import { appendRegister, findNode, loadTree, type Tree } from '@m2/tree';

export interface Rebinding {
  /** A tag or an alias. */
  readonly tag: string;
  /** The `decl` or the `adapter` of one of the node's Lean bindings. */
  readonly decl: string;
  readonly to: string;
  /**
   * For `registers/bindings.reg`. After a `rename` or a `refactor` the binding is still its earlier author's,
   * and a `rebind` makes it the work of `author`. Left out, the register is not written.
   */
  readonly cause?: 'rename' | 'refactor' | 'rebind' | undefined;
}

/**
 * Puts another name in a binding, and a line in the node's log. Returns the path of the node. It asks nothing
 * of Lean: `diagnoseBinding` says which names would do.
 */
export async function rebind(root: string, rebinding: Rebinding, author: Author): Promise<string> {
  const tree = await loadTree(root);
  const { tag, path } = findNode(tree, rebinding.tag);
  rebindAll(tree, [{ ...rebinding, tag }], author, readLakePins(root)?.libraries.mathlib ?? '');
  return path;
}

/** Where `to` is `decl`, only the register is written. No file changes unless each node can take its edits. */
export function rebindAll(
  tree: Tree,
  rebindings: readonly Rebinding[],
  author: Author,
  commit: string,
): void {
  const edited = new Map<string, LooseNode>();
  for (const each of rebindings.filter(({ decl, to }) => decl !== to))
    edited.set(each.tag, renamed(edited.get(each.tag) ?? findNode(tree, each.tag), each, tree.schema));
  const { authors } = readReviews(tree.root, new Set());
  for (const node of edited.values()) saveNode(tree.root, node, author, { registersBindings: false });
  const records = rebindings.flatMap(({ tag, decl, to, cause }) => {
    const by = cause === 'rebind' ? (author.human ?? author.agent) : authors.get(`${tag} ${decl}`)?.[0];
    return cause
      ? { tag, system: 'lean4', old: decl, new: to, cause, mathlib: commit, author: by ?? '' }
      : [];
  });
  appendRegister(tree.root, 'bindings', records);
}

export function canEdit({ text, path }: LooseNode, schema: NodeSchema): boolean {
  try {
    parseNode(text, { path, schema });
    return true;
  } catch (error) {
    if (error instanceof M2Error) return false;
    throw error;
  }
}

export function requireBinding(node: LooseNode, name: string): Binding {
  const binding = leanBindings(node).find(({ decl, adapter }) => name === decl || name === adapter);
  if (binding) return binding;
  throw new M2Error('not_found', `${node.tag} has no Lean binding to ${quote(name)}`);
}

function renamed(node: LooseNode, { decl, to }: Rebinding, schema: NodeSchema): LooseNode {
  requireBinding(node, decl);
  const formal = (node.fields.formal ?? []).map((binding) =>
    binding.system === 'lean4'
      ? {
          ...binding,
          ...(binding.decl === decl && { decl: to }),
          ...(binding.adapter === decl && { adapter: to }),
        }
      : binding,
  );
  return editNode(parseNode(node.text, { path: node.path, schema }), { formal }, { schema });
}
