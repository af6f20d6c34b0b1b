import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import { type Fields, parseNode } from '@m2/node';
import { isNodeId } from '@m2/tag';
import { compareBytes, isRecord, quote } from '@m2/text';
import { loadSchema } from '@m2/tree';
import type { Proposal } from '../proposal.js';
import { nodeIn } from '../tree.js';
import { type Content, withContent } from './content.js';

/** What every write is given. */
export interface Write {
  /** As `github:LOGIN`. */
  readonly person: string;
  /** Why the change is right. */
  readonly message?: string | undefined;
}

/** Hexadecimal digits that are the same for the same request, in whatever order its keys come. */
export function digestOf(method: string, write: Write): string {
  const sorted = (_: string, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareBytes(a, b)))
      : value;
  return hashOf(JSON.stringify([method, write], sorted)).slice(-64);
}

export function proposalOf(
  method: string,
  write: Write,
  { tag, title, change }: { readonly tag: string } & Pick<Proposal, 'title' | 'change'>,
): Proposal {
  if (!isNodeId(tag)) throw new M2Error('invalid', `${quote(tag)} is not a tag`);
  return {
    // Git allows no tilde in the name of a branch.
    branch: `m2-api/${method}/${tag.replace('~', '')}-${digestOf(method, write).slice(-12)}`,
    title: title.replace(/[\s\p{Cc}]+/gu, ' ').replace(/^(.{120}).+/u, '$1…'),
    message: write.message,
    author: { human: write.person },
    change,
  };
}

/** The change that gives a node some content, or what a function makes of its present fields. */
export function editing(tag: string, content: Content | ((fields: Fields) => Content)): Proposal['change'] {
  return async (root, signal) => {
    const node = nodeIn(root, tag);
    const { path, text, fields } = node;
    if (fields.retired) {
      const successors = fields.retired.successor?.join(', ');
      throw new M2Error('refused', `${tag} is retired`, {
        remedy: successors && `It has become ${successors}.`,
      });
    }
    // A loose reading drops the malformed items of a list, and to add to that list would lose them.
    const wanted =
      typeof content === 'function'
        ? content(parseNode(text, { path, schema: loadSchema(root) }).fields)
        : content;
    return { [path]: await withContent(root, node, wanted, signal) };
  };
}
