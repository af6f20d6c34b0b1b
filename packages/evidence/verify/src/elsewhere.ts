import type { ReplayAnswer, ReplayOrder } from './project/orders.js';
import type { Verdict } from './verdict.js';
import type { VerifyRequest } from './verifier.js';

/**
 * Other machines that check proofs, such as a farm of `@m2/farm`. It returns only what a key that the user
 * believes has signed for this very question. What it leaves undefined is checked here.
 */
export interface Elsewhere {
  /** The verdict is data, and fails `isVerified`. It must come from a project whose `hashSources` is `sources`. */
  verify(
    project: string | undefined,
    request: Omit<VerifyRequest, 'signal'>,
    sources: string,
  ): Promise<Signed<Verdict> | undefined>;
  replay(project: string, order: ReplayOrder): Promise<Signed<ReplayAnswer> | undefined>;
}

export interface Signed<Answer> {
  readonly answer: Answer;
  readonly key: string;
}
