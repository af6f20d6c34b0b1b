export const CUE_TYPES = [
  'item-template',
  'item-heading',
  'result-heading',
  'inline-head',
  'proof-block',
  'glossary-entry',
  'list-entry',
  'table-row',
] as const;

export type CueType = (typeof CUE_TYPES)[number];

/** Says why some cues need no object. It covers those that meet all of its conditions. */
export interface Waiver {
  readonly id: string;
  readonly reason: string;
  readonly page?: number;
  readonly cue?: CueType;
  /** The cue's label in the census. */
  readonly label?: string;
}

/** The extractor itself finds the cases of these. */
export const BUILT_IN_WAIVERS = {
  'back-matter': 'The heading groups references or links.',
  container: 'The heading has no text of its own, and the items under it have objects.',
  elsewhere: 'The section only sends the reader to another article.',
  figure: 'It shows a picture or a navigation box, and has no text.',
};
