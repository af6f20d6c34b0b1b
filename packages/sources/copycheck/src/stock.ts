import { FORMULA, type Words, wordsOf } from './words.js';

/** What every mathematician writes. `X` is any formula. */
const STOCK_PHRASES = `
let X be a, let X be an, let X be the, let X be, and let X be, and X be a, and X a, let X denote the, denote by X the
suppose that, assume that, we assume, we have, we obtain, we get, we see that, we say that, we conclude that, we claim that
we may assume that, we can assume that, we need to show that, we have to show that, we want to show that, we must show that
we will show that, we show that, show that, prove that, note that, observe that, recall that, it follows that, this shows that
this implies that, this means that, which implies that, it is clear that, it is easy to see that, it is easy to check that
it suffices to show that, it suffices to prove, it is enough to show that, it remains to show that, it remains to prove
if and only if, necessary and sufficient, without loss of generality, in other words, in particular, in this case, that is
on the other hand, as required, as desired, as claimed, by definition, by construction, by assumption, by hypothesis
by induction on, by the induction hypothesis, by the inductive hypothesis, for the sake of contradiction, a contradiction
which is a contradiction, this completes the proof, this finishes the proof, this concludes the proof, this proves the
the result follows, the claim follows, follows immediately from, follows directly from, follows from the, the fact that
is an immediate consequence of, is a special case of, is left to the reader, left as an exercise, the proof of
the following are equivalent, the following conditions are equivalent, the following statements are equivalent
the following conditions hold, the following conditions are satisfied, the following properties, the following holds
the following diagram commutes, with the following property, one of the following, all of the following
there exists a unique, there exists a, there exists an, there exists, there exist, there is a unique, there is a, there is an
there are, such that, so that, for all, for every, for each, for any, for some, with respect to, at least one, at most one
for all but finitely many, infinitely many, finitely many, sufficiently large, sufficiently small, not necessarily
is said to be, is called a, is called the, is called, is defined to be, is defined as, is defined by, is given by
is equal to, is of the form, is the set of all, the set of all, the set of, is an element of, is a subset of, is contained in
the left hand side, the right hand side, up to isomorphism, if X is a, if X is an, if X is, then X is, then X is a, where X is
a positive integer, a natural number, a real number, a prime number, greater than or equal to, less than or equal to
`.split(/[,\n]/);

/** Makes a function that gives the size of each word, and 0 for one in a stock phrase or a formula. */
export function openWeigher(ownPhrases: readonly string[]): (words: Words) => number[] {
  const byFirstWord = new Map<number, number[][]>();
  for (const phrase of [...STOCK_PHRASES, ...ownPhrases]) {
    const { hashes } = wordsOf(phrase, 'markdown');
    if (hashes[0] !== undefined) byFirstWord.set(hashes[0], [...(byFirstWord.get(hashes[0]) ?? []), hashes]);
  }
  return ({ hashes, sizes }) => {
    const weights = [...sizes];
    hashes.forEach((hash, at) => {
      if (hash === FORMULA) weights[at] = 0;
      for (const phrase of byFirstWord.get(hash) ?? [])
        if (phrase.every((word, index) => hashes[at + index] === word))
          weights.fill(0, at, at + phrase.length);
    });
    return weights;
  };
}
