import { didYouMean, M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import { nearTag, readTypedTag } from '@m2/tag';
import { listOf, quote } from '@m2/text';
import { parseUri } from '@m2/uri';
import type { Tree } from './tree.js';

/** The node that a tag, provisional id, alias or `m2://TAG` names. Throws an `M2Error` with a suggestion. */
export function findNode({ nodes, aliases }: Tree, reference: string): LooseNode {
  const uri = parseUri(reference);
  if (uri?.type === 'node' && (uri.release ?? uri.commit)) {
    throw new M2Error('invalid', `${reference} names a past version, and this works on the present one`, {
      remedy: `Leave the version out: m2://${uri.tag}`,
    });
  }
  const name = uri?.type === 'node' ? uri.tag : uri?.type === 'kind' ? uri.name : reference;
  const typed = readTypedTag(name);
  const node = nodes.get(aliases.get(name) ?? name) ?? ('tag' in typed ? nodes.get(typed.tag) : undefined);
  if (node) return node;
  const near = nearTag(name.toUpperCase(), (tag) => nodes.has(tag));
  const remedy = near
    ? `Did you mean "${near}"?`
    : (didYouMean(name, aliases.keys()) ?? longerAliases(name, aliases.keys()));
  throw new M2Error('not_found', `no node has the tag or alias ${quote(reference)}`, { remedy });
}

function longerAliases(part: string, aliases: Iterable<string>): string | undefined {
  const longer = part.length < 3 ? [] : [...aliases].filter((alias) => alias.includes(part.toLowerCase()));
  const shortest = longer.sort((a, b) => a.length - b.length).slice(0, 3);
  return shortest.length > 0
    ? `Did you mean ${listOf(
        shortest.map((alias) => quote(alias)),
        'or',
      )}?`
    : undefined;
}
