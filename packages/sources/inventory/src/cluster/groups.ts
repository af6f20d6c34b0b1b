import type { Entry } from './entries.js';

const PASSES = ['identifiers', 'hash', 'equivalence'] as const;
export type Pass = (typeof PASSES)[number];

/** What a group is, by those who can tell. Two groups that differ on one of these are two items. */
type Marks = Map<string, string>;

/** Disjoint sets of mentions, which refuse a join that would fuse different items. */
export class Groups {
  /** By the index of a mention, the last pass in which it led a group that was joined. */
  private readonly passes = new Map<number, Pass>();
  private readonly marks = new Map<number, Marks>();
  private readonly parents: Int32Array;
  private readonly entries: readonly Entry[];

  constructor(entries: readonly Entry[]) {
    this.entries = entries;
    this.parents = Int32Array.from(entries.keys());
  }

  /** The index of the first mention of its group. */
  find(index: number): number {
    const { parents } = this;
    let at = index;
    for (let parent = parents[at] ?? at; parent !== at; parent = parents[at] ?? at) {
      parents[at] = parents[parent] ?? parent;
      at = parent;
    }
    return at;
  }

  /** Makes one group of the mentions of a row that was decided. It may grow, but never joins another such. */
  hold(row: string, members: readonly Entry[]): void {
    const [first] = members;
    if (!first) return;
    for (const member of members) this.unite(this.find(first.index), this.find(member.index));
    const root = this.find(first.index);
    this.marks.set(root, this.marksOf(root).set('row:', row));
  }

  /** Returns whether the two are now in one group. */
  join(a: Entry, b: Entry, pass: Pass): boolean {
    const [left, right] = [this.find(a.index), this.find(b.index)];
    if (left === right) return true;
    const [ours, theirs] = [this.marksOf(left), this.marksOf(right)];
    for (const [key, value] of ours) if ((theirs.get(key) ?? value) !== value) return false;
    this.unite(left, right, ours, theirs);
    if (pass !== 'identifiers') this.passes.set(left, pass).set(right, pass);
    return true;
  }

  /** The last pass that joined a group which one of these mentions led. */
  passOf(members: readonly Entry[]): Pass {
    const found = members.map(({ index }) => this.passes.get(index));
    return PASSES.findLast((pass) => found.includes(pass)) ?? 'identifiers';
  }

  private unite(left: number, right: number, ours = this.marksOf(left), theirs = this.marksOf(right)): void {
    if (left === right) return;
    const [root, other] = left < right ? [left, right] : [right, left];
    for (const [key, value] of theirs) ours.set(key, value);
    this.parents[other] = root;
    this.marks.set(root, ours).delete(other);
  }

  /**
   * A source that lists two entries says that they differ, as Wikidata does with two items. A library does not:
   * it may state one theorem in several declarations. Nor does a shelf of papers, which copy each other.
   */
  private marksOf(root: number): Marks {
    const [known, entry] = [this.marks.get(root), this.entries[root]];
    const marks: Marks = known ?? new Map();
    if (known || !entry) return marks;
    const { origin, isRetired, hash, id, nativeId } = entry;
    if (origin.role !== 'library' && hash === undefined && !isRetired) marks.set(origin.id, id);
    const items = entry.ids?.filter((key) => key.startsWith('wikidata:')) ?? [];
    const item = origin.system === 'wikidata' ? `wikidata:${nativeId}` : items.length === 1 && items[0];
    if (item) marks.set('wikidata:', item);
    return marks;
  }
}
