import { M2Error } from '@m2/diagnostics';
import { fingerprintOf } from '@m2/fingerprint';
import { ApiError, inputChecker } from '@m2/methods';
import { countOf, isRecord, normalizeText, tryParseJson } from '@m2/text';
import { OBSERVATION_LINE } from '../operations/attempts.js';
import type { Observation } from '../types.js';

const MOST_SHOWN = 20;
const FORM = `Write one on each line, as in: ${JSON.stringify(OBSERVATION_LINE.example)}`;

/**
 * Reads one observation in JSON from each line. Any bad line refuses them all, because a log that was recorded
 * in part would count twice once it is corrected.
 */
export function parseObservations(text: string, path: string): Observation[] {
  const check = inputChecker();
  const faults: M2Error[] = [];
  const observations = normalizeText(text)
    .split('\n')
    .flatMap((line, at) => {
      if (line.trim() === '') return [];
      try {
        const value = tryParseJson(line);
        if (!isRecord(value)) throw new M2Error('invalid', 'it is not a JSON object', { remedy: FORM });
        const observation = check(OBSERVATION_LINE, value) as unknown as Observation;
        fingerprintOf(observation.goal);
        return observation;
      } catch (error) {
        const { message, remedy } = ApiError.from(error) ?? {};
        if (message === undefined) throw error;
        faults.push(new M2Error('invalid', `line ${at + 1} of ${path}: ${message}`, { remedy }));
        return [];
      }
    });
  const [first] = faults;
  if (!first) return observations;
  if (faults.length === 1) throw first;
  const shown = faults.slice(0, MOST_SHOWN).map(({ message }) => message);
  const heading = `${countOf(faults.length, 'line')} cannot be read, so nothing is recorded`;
  throw new M2Error('invalid', [heading, ...shown].join('\n'), first);
}
