import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Memory } from '@m2/kernel';
import type { BindingStatus } from '@m2/status';
import { PATHS } from './paths.js';
import type { Route } from './view.js';
import type { Wiki } from './wiki.js';

/** Several times the largest export that a build offers. */
const MAX_BYTES = 200_000_000;

interface Pinned {
  readonly name: string;
  /** The kernel's hash of its type, with all the definitions under that. */
  readonly statement: string;
}

/** What a page holds an export to. `@m2/site` reads it, in `check/claim.ts`. */
interface Claim {
  readonly theorem: Pinned;
  readonly hypotheses: readonly Pinned[];
  readonly declarations: number;
}

/** An export as a page offers it. `path` starts at the top of the site. */
export type Offer =
  { readonly path: string; readonly bytes: number; readonly claim: Claim } | { readonly problem: string };

export type Offers = ReadonlyMap<BindingStatus, Offer>;

/** Only statements are wanted here, so the kernel is told that it has seen every proof. The reader checks them. */
const SKIP_PROOFS: Memory = { has: () => true, add() {}, hash: () => new Int32Array(8) };

/** The exports that pages link to, copied from the build. */
export function exportRoutes(wiki: Wiki): Route[] {
  const bindings = [...wiki.statuses.values()].flatMap((status) => status.bindings);
  return [...new Set(bindings.flatMap(({ replay }) => replay?.export?.file ?? []))].flatMap((file) => {
    const source = sourceOf(wiki, file);
    return source === undefined ? [] : [[PATHS.proofs + file, () => readFileSync(source)] as const];
  });
}

/** Reads the exports of one node. That is too slow to do for all nodes at each edit of a served tree. */
export async function offersOf(wiki: Wiki, tag: string): Promise<Offers> {
  const offers = new Map<BindingStatus, Offer>();
  for (const binding of wiki.statuses.get(tag)?.bindings ?? []) {
    const { file, decl } = binding.replay?.export ?? {};
    if (file === undefined || decl === undefined) continue;
    const hypotheses = binding.hypotheses?.map(({ axiom }) => axiom) ?? [];
    offers.set(binding, await offerOf(wiki, file, [decl, ...hypotheses]));
  }
  return offers;
}

async function offerOf(wiki: Wiki, file: string, targets: readonly string[]): Promise<Offer> {
  const source = sourceOf(wiki, file);
  if (source === undefined) return { problem: `${file} is not in the build` };
  const packed = readFileSync(source);
  const plain = unpacked(packed);
  if (!plain) return { problem: `${file} is damaged or too large` };
  // Most sites have no export, and start sooner without the kernel.
  const { checkExport } = await import('@m2/kernel');
  const report = await inTurn(() => checkExport([plain], { targets, memory: SKIP_PROOFS }));
  const [theorem, ...hypotheses] = report.targets.flatMap((target) =>
    target.outcome === 'accepted' ? { name: target.name, statement: target.statementHash } : [],
  );
  if (report.outcome !== 'accepted' || !theorem) {
    return { problem: `the kernel cannot read its statement: ${report.refusals[0]?.reason}` };
  }
  const { declarations } = report.counts;
  return { path: PATHS.proofs + file, bytes: packed.length, claim: { theorem, hypotheses, declarations } };
}

/** A symbolic link is not followed: the site would publish whatever it leads to. */
function sourceOf({ options: { build } }: Wiki, file: string): string | undefined {
  if (build === undefined) return undefined;
  const folder = join(build, 'proofs');
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const stats = lstatSync(join(folder, file), { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_BYTES ? join(folder, file) : undefined;
}

function unpacked(packed: Uint8Array): Uint8Array | undefined {
  try {
    return gunzipSync(packed, { maxOutputLength: MAX_BYTES });
  } catch {
    return undefined;
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** A server makes pages side by side, and the kernel works on one export at a time. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work, work);
  lastTurn = turn;
  return turn;
}
