import { M2Error } from '@m2/diagnostics';
import { readTypedTag } from '@m2/tag';
import { quote } from '@m2/text';
import { parseUri } from '@m2/uri';
import type { Parts } from './parts.js';
import { unknownName } from './unknown-name.js';

/** The nodes that a tag, provisional id, alias or URI names, sorted. Throws when there is none. */
export function resolve(parts: Parts, reference: string): string[] {
  const { db } = parts;
  const text = reference.trim();
  const isPlain = !text.startsWith('m2:') && !text.includes('@');
  // A label may look like a URI, or have a version's sign in it.
  if (isPlain || db.select(ALIAS, text).length > 0) return [nodeNamed(parts, text).tag];

  const uri = parseUri(text);
  if (!uri) {
    refuseMisplacedVersion(parts, text);
    if (!text.startsWith('m2:')) return [nodeNamed(parts, text).tag];
    throw new M2Error('invalid', `${quote(text)} is not a valid m2:// URI`, {
      remedy: 'Write m2://TAG, m2://KIND/ALIAS, m2://lean/DECLARATION or m2://ext/SYSTEM/ID.',
    });
  }
  switch (uri.type) {
    case 'node':
      if (uri.release ?? uri.commit) {
        throw new M2Error('invalid', `${text} names a past version, and a build holds only the present one`, {
          remedy: `Read it with "m2 release show" or the method get, or leave the version out: m2://${uri.tag}`,
        });
      }
      return [nodeNamed(parts, uri.tag).tag];
    case 'kind': {
      const { tag, kind } = nodeNamed(parts, uri.name);
      if (kind === uri.kind) return [tag];
      throw new M2Error('not_found', `${uri.name} is of kind ${kind}, not ${uri.kind}`, {
        remedy: `Write m2://${kind}/${uri.name}`,
      });
    }
    case 'lean':
      return atLeastOne(db.select(BOUND_TO, uri.decl), `no node is bound to ${quote(uri.decl)} in Lean`);
    case 'ext':
      return atLeastOne(
        db.select(SAME_AS, uri.id, uri.system),
        `no node is ${quote(uri.id)} in ${uri.system}`,
      );
    default:
      throw new M2Error('invalid', `${text} names ${NOT_NODES[uri.type]}, not a node`);
  }
}

const ALIAS = 'select tag from aliases where alias = ?';
const BOUND_TO = `select distinct tag from outside_ids
  where id = ? and type = 'formalizes' and (system = 'lean4' or system glob 'lean4/*') order by tag`;
const SAME_AS = `select distinct tag from outside_ids
  where id = ? and type = 'same_as' and system = ? order by tag`;

const NOT_NODES = { msc: 'a subject class', release: 'a release', inv: 'a row of the inventory' };

/** An alias can pass to another node, so a citation of the past is by tag. */
function refuseMisplacedVersion(parts: Parts, text: string): void {
  const [, name, version] = /^(?:m2:\/\/(?:[a-z]+\/)?)?([^/@]+)@(.+)$/.exec(text) ?? [];
  if (!name) return;
  const [{ tag } = { tag: name }] = parts.db.select<{ tag: string }>(ALIAS, name);
  const meant = `m2://${tag}@${version}`;
  if (!parseUri(meant)) return;
  throw new M2Error('invalid', `${quote(text)} has a version, which only the form m2://TAG takes`, {
    remedy: `Write ${meant}`,
  });
}

function atLeastOne(rows: readonly { tag: string }[], otherwise: string): string[] {
  if (rows.length === 0) throw new M2Error('not_found', otherwise);
  return rows.map(({ tag }) => tag);
}

/** An alias comes before a loosely typed tag, because a word such as `primes` reads as both. */
function nodeNamed(parts: Parts, name: string): { tag: string; kind: string } {
  const { db, records } = parts;
  const find = records.node;
  const exact = find(name);
  if (exact) return exact;

  const [alias] = db.select<{ tag: string }>(ALIAS, name);
  const typed = readTypedTag(name);
  const meant = alias ?? ('tag' in typed ? typed : undefined);
  const node = meant && find(meant.tag);
  if (node) return node;
  if (!alias) throw unknownName(parts, name);
  throw new M2Error('not_found', `the alias ${quote(name)} names ${alias.tag}, which is not in the build`, {
    remedy: 'Correct registers/aliases.reg, or add the node.',
  });
}
