import { hashOf } from '@m2/hash';
import { isSignedBy, type Signer } from '@m2/signing';
import type { Elsewhere } from '@m2/verify';

export const TOPIC = 'm2_farm';
export const VERSION = 1;

const DOMAIN = 'm2 farm answer 1';

/** `project` is the hash of the project's files, which a worker asks for once. `job` keeps an old answer from being sent again. */
export type Payload = {
  readonly version: number;
  readonly job: string;
  readonly project: string | undefined;
} & (
  | { readonly request: Parameters<Elsewhere['verify']>[1]; readonly sources: string }
  | { readonly order: Parameters<Elsewhere['replay']>[1] }
);

export interface Result {
  /** JSON, as it was signed. */
  readonly answer: string;
  readonly key: string;
  readonly signature: string;
}

/** The signature covers the question, so that an answer cannot be moved to another. */
export function signed(signer: Signer, payload: Payload, value: unknown): Result {
  const answer = JSON.stringify(value);
  return { answer, key: signer.publicKey, signature: signer.sign(DOMAIN, messageOf(payload, answer)) };
}

export function isAnswerTo(payload: Payload, result: unknown): result is Result {
  const { answer, key, signature } = Object(result);
  return (
    [answer, key, signature].every((each) => typeof each === 'string') &&
    isSignedBy(key, DOMAIN, messageOf(payload, answer), signature)
  );
}

export function answerIn({ answer }: Result): unknown {
  try {
    return JSON.parse(answer);
  } catch {
    return undefined;
  }
}

function messageOf(payload: Payload, answer: string): string {
  return `${hashOf(JSON.stringify(payload))} ${hashOf(answer)}`;
}
