export interface Match {
  /** A tag, or `SOURCE:ID`. */
  readonly id: string;
  readonly title: string;
  readonly url?: string | undefined;
  /** The search that found it. */
  readonly search: string;
  /** What the judge made of it. `contains`: the claim is a special case. `refutes`: it says the opposite. */
  readonly relation?: 'same' | 'contains' | 'refutes' | 'related' | 'different' | undefined;
}

/** With what the judge is shown of it. */
export interface Candidate extends Match {
  readonly text: string;
}

export interface Searcher {
  readonly name: string;
  /** How many of its matches for the claim itself the judge reads. */
  readonly depth: number;
  /** The best first. An `M2Error` means that this search was not made. */
  find(query: string, most: number): Promise<Candidate[]>;
}
