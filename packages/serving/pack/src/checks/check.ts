import type { Finding } from '@m2/diagnostics';
import { fieldLocator, type LooseNode } from '@m2/node';
import { quote } from '@m2/text';
import type { Matter } from '../edition/appendices.js';
import type { Edition, Files } from '../edition/edition.js';
import type { Makings } from '../edition/makings.js';
import type { Lock } from '../volume/lock.js';
import type { KeyPath, Place } from '../volume/read.js';

/** All that a check may look at. */
export interface Subject extends Makings {
  readonly edition: Edition;
  readonly matter: Matter;
  /** The files of each format that has a back end. */
  readonly written: ReadonlyMap<string, Files>;
  /** Makes the edition anew from the tree. */
  again(): Edition;
  readonly lock: Lock;
  /** Of a pinned volume whose lock has to hold: the lock on disk, if there is one. */
  readonly pinned: { readonly lock: Lock | undefined } | undefined;
  readonly signal: AbortSignal | undefined;
}

type Problem = Omit<Finding, 'rule'>;

export interface Check {
  readonly id: string;
  /** What holds when it passes. */
  readonly title: string;
  /** A text among the problems says what could not be checked, and why. */
  run(subject: Subject): Iterable<Problem | string> | AsyncIterable<Problem | string>;
}

export function placeIn(node: LooseNode, ...keys: KeyPath): Place {
  return { path: node.path, ...fieldLocator(node)(keys) };
}

export function called({ tag, name }: LooseNode): string {
  return `${quote(name)} (${tag})`;
}
