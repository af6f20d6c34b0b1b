import { join } from 'node:path';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import { editNode, type LooseNode, parseNode } from '@m2/node';
import { bindingAuthors } from '@m2/prov';
import { MISMATCH_CLASSES, parsePerson, type Review } from '@m2/records';
import { shardOf } from '@m2/tag';
import { listOf, quote } from '@m2/text';
import { parseDocument, Scalar, type YAMLSeq } from 'yaml';
import type { Desk } from './desk.js';
import { type BindingPacket, type Packet, packetMaker } from './packet.js';
import { isSamePerson, today } from './reviewers.js';

export interface Judgement {
  readonly reviewer: string;
  readonly verdict: Review['verdict'];
  /** Needed if the node has several bindings. */
  readonly decl?: string | undefined;
  readonly conventions?: readonly string[] | undefined;
  readonly class?: string | undefined;
  /** Definitions of a library that the reviewer read. The tree's own are always covered. */
  readonly covers?: readonly string[] | undefined;
  readonly notes?: string | undefined;
  readonly minutes?: number | undefined;
}

export interface WrittenReview {
  /** As it stands in its file. */
  readonly review: Pick<Review, 'id' | 'reviewer' | 'decl' | 'verdict'> & Readonly<Record<string, unknown>>;
  /** The file of reviews, and the node's. */
  readonly files: readonly string[];
}

/** Adds a review to the node's file of reviews, and its id to the binding. It refuses before any write. */
export function writeReview(
  desk: Desk,
  node: LooseNode,
  judgement: Judgement,
  { dryRun = false } = {},
): WrittenReview {
  const { root, schema, originals } = desk.tree;
  const reviewer = parsePerson(judgement.reviewer);
  const details = detailsOf(judgement);
  const packet = packetMaker(desk)(node);
  const binding = reviewableBinding(desk, packet, reviewer, judgement.decl);
  const { checked, type_hash, closure_hash } = binding;
  const { verdict } = judgement;
  const earlier = [...desk.records.reviews.values()].filter(({ tag }) => tag === node.tag);
  const twin = earlier.find(
    (each) =>
      isSamePerson(each.reviewer, reviewer) &&
      each.verdict === verdict &&
      each.decl === checked &&
      each.statementHash === packet.statement_hash &&
      each.closureHash === closure_hash,
  );
  if (twin) throw new M2Error('refused', `${reviewer} has given this verdict already, in ${twin.id}`);

  const path = earlier[0]?.path ?? `reviews/${shardOf(node.tag)}/${node.tag}.yaml`;
  const findings = desk.records.findings.filter((finding) => finding.path === path);
  if (findings.length > 0) throw new M2Error('refused', `${path} must be mended first`, { findings });
  // The node on disk, since the one that a reader sees may lack what is in quarantine.
  const { text } = originals.get(node.tag) ?? node;
  const written: LooseNode = parseNode(text, { path: node.path, schema });
  const formal = written.fields.formal ?? [];
  const id = nextId(node.tag, [
    ...earlier.map((each) => each.id),
    ...formal.flatMap((each) => each.fidelity_reviews ?? []),
  ]);
  const own = binding.lean?.definitions.map(({ decl }) => decl) ?? [];
  const covers = [...new Set([...own, ...(judgement.covers ?? [])])];
  const review = {
    ...{
      id,
      reviewer,
      date: today(),
      decl: checked,
      statement_hash: packet.statement_hash,
      type_hash,
      closure_hash,
      verdict,
    },
    ...details,
    ...(covers.length > 0 && { covers }),
    ...(judgement.notes?.trim() && { notes: judgement.notes.trim() }),
  };
  const listed = formal.map((each) =>
    each.system === 'lean4' && (each.adapter || each.decl) === checked && each.decl === binding.decl
      ? { ...each, fidelity_reviews: [...(each.fidelity_reviews ?? []), id] }
      : each,
  );
  const texts = new Map([
    [path, withReview(readTextIfPresent(root, path, 1 << 20), review)],
    [written.path, editNode(written, { formal: listed }, { schema }).text],
  ]);
  if (!dryRun) for (const [file, content] of texts) writeFileAtomic(join(root, file), content);
  return { review, files: [...texts.keys()] };
}

/** The binding that `decl` names, or the only one. Throws an `M2Error` unless this person can review it now. */
export function reviewableBinding(
  desk: Desk,
  packet: Packet,
  reviewer: string,
  decl?: string,
): BindingPacket {
  const { tag, obstacle } = packet;
  if (obstacle) throw new M2Error('refused', obstacle.message, { remedy: obstacle.remedy });
  const [binding, ...more] = bindingsNamed(packet, decl);
  if (!binding || more.length > 0) {
    const remedy = `Name one with --decl: ${listOf(
      packet.bindings.map(({ checked }) => checked),
      'or',
    )}`;
    throw new M2Error('invalid', `${tag} has several bindings`, { remedy });
  }
  if (!binding.lean) {
    throw new M2Error(
      'refused',
      `there is no Lean statement of ${binding.checked} to review: ${binding.absence}`,
      { remedy: 'Run m2 build, with Lean installed.' },
    );
  }
  const node = desk.tree.nodes.get(tag);
  if (node && bindingAuthors(desk.tree.root, desk.records)(node, binding).includes(reviewer.toLowerCase())) {
    throw new M2Error(
      'refused',
      `${reviewer} is an author of the binding to ${binding.checked}, and cannot review it`,
      { remedy: 'Ask another person.' },
    );
  }
  return binding;
}

/** All of them when no name is given. Throws an `M2Error` for a name that the node does not bind. */
export function bindingsNamed({ tag, bindings }: Packet, name: string | undefined): readonly BindingPacket[] {
  if (name === undefined) return bindings;
  const exact = bindings.filter(({ checked }) => checked === name);
  const found = exact.length > 0 ? exact : bindings.filter(({ decl }) => decl === name);
  if (found.length > 0) return found;
  const names = bindings.map(({ checked }) => checked);
  throw new M2Error('not_found', `${tag} is not bound to ${quote(name)}`, {
    remedy: `It is bound to ${listOf(names) || 'nothing'}.`,
  });
}

function detailsOf({ verdict, class: given, minutes, ...judgement }: Judgement) {
  const conventions = (judgement.conventions ?? []).map((text) => text.trim()).filter(Boolean);
  const classes = Object.keys(MISMATCH_CLASSES);
  const refuse = (message: string, remedy?: string) => new M2Error('invalid', message, { remedy });
  if ((verdict === 'faithful-with-conventions') !== conventions.length > 0)
    throw refuse('the verdict faithful-with-conventions needs a convention, and no other takes one');
  if ((verdict === 'not-faithful') !== (given !== undefined))
    throw refuse(
      'the verdict not-faithful needs a class, and no other takes one',
      `The classes are ${listOf(classes)}.`,
    );
  if (given !== undefined && !classes.includes(given))
    throw refuse(
      `${quote(given)} is not a class of mismatch`,
      didYouMean(given, classes) ?? `Use ${listOf(classes, 'or')}.`,
    );
  if (minutes !== undefined && !(minutes > 0)) throw refuse('the minutes must be more than 0');
  return {
    ...(conventions.length > 0 && { conventions }),
    ...(given && { class: given }),
    ...(minutes && { minutes }),
  };
}

function nextId(tag: string, ids: readonly string[]): string {
  const highest = Math.max(0, ...ids.map((id) => Number(/-(\d{1,9})$/.exec(id)?.[1] ?? 0)));
  return `r-${tag}-${String(highest + 1).padStart(2, '0')}`;
}

/** Under the failsafe schema the earlier reviews stay text, and so keep their spelling. */
function withReview(old: string | undefined, review: WrittenReview['review']): string {
  const document = parseDocument(old ?? 'reviews: []', { schema: 'failsafe' });
  const list = document.get('reviews') as YAMLSeq;
  // Words and numbers that another reader would not take for text.
  const quoted = (text: unknown) => Object.assign(new Scalar(String(text)), { type: Scalar.QUOTE_DOUBLE });
  const entries = Object.entries(review).map(([key, value]) => {
    if (Array.isArray(value)) return [key, value.map(quoted)];
    return [key, key === 'date' || key === 'notes' ? quoted(value) : String(value)];
  });
  list.flow = false;
  list.add(document.createNode(Object.fromEntries(entries)));
  return document.toString({ lineWidth: 0 });
}
