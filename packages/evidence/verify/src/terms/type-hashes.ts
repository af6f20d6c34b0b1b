import { M2Error } from '@m2/diagnostics';
import type { Hash } from '@m2/hash';
import { publishedHash } from './hashes.js';
import { readExport } from './read.js';
import { BadExport } from './values.js';

/** The type hash of each constant of an export, in its order. Nothing is checked. `name` is what an error calls it. */
export function typeHashesOf(text: string, name: string): Hash[] {
  try {
    const constants = readExport(Buffer.from(text)).declarations.flat();
    return constants.map((constant) => publishedHash(constant.type, constant));
  } catch (cause) {
    throw cause instanceof BadExport ? new M2Error('refused', `${name}: ${cause.message}`, { cause }) : cause;
  }
}
