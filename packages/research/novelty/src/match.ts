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
  /** The best first. `names` are what a model thinks the claim is called. An `M2Error` means that this search was not made. */
  find(claim: string, names: readonly string[]): Promise<Candidate[]>;
}
