import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { parseLine } from '../src/batch/line.js';
import { scoresOf } from '../src/batch/summary.js';
import { verifyBatch } from '../src/index.js';

const [A, B] = ['theorem a : 1 < 2 := sorry', 'theorem b : 2 < 1 := by sorry'];
const line = (id, challenge, solution) => `${JSON.stringify({ id, challenge, solution })}\r\n`;

describeWith('lean', 'a batch', () => {
  it.each([
    ['\n', 'no line to grade'],
    ['[\n  {"id": 1}\n]', 'is a JSON list'],
    [Buffer.from('\ufeff{}\r\n', 'utf16le'), 'lines.jsonl: the file is UTF-16'],
  ])('of %j is no success', async (text, message) => {
    const file = join(folderWith({ 'lines.jsonl': text }), 'lines.jsonl');
    await expect(verifyBatch(file, { ...leanOptions(), onResult() {} })).rejects.toThrow(message);
  });

  it('goes on past bad lines, and resumes with what is new', async () => {
    const text = [
      '\ufeff',
      line('a1', A, 'decide'),
      '{"id": 7, \n\n',
      line('a2', A, 'sorry'),
      '{"id":"x"}\n',
      line('b', B, 'decide'),
    ];
    const folder = folderWith({
      'lines.jsonl': Buffer.concat([Buffer.from(text.join('')), Buffer.from([0xff, 10])]),
      'A.lean': A,
      'S.md': `So:\n\`\`\`lean\n${A.replace('sorry', 'by decide')}\n\`\`\``,
    });
    const [file, options] = [join(folder, 'lines.jsonl'), leanOptions()];
    const run = async (resume) => {
      const results = [];
      const summary = await verifyBatch(file, {
        ...options,
        resume,
        settings: { kernels: ['lean'] },
        onResult: (each) => results.push(each),
      });
      return {
        summary,
        outcomes: results
          .sort((a, b) => a.line - b.line)
          .map(({ line, id, cause }) => `${line} ${id} ${cause ?? 'accepted'}`),
      };
    };
    const first = await run(false);
    expect(first.outcomes).toEqual([
      '1 a1 accepted',
      '2 null bad_line',
      '4 a2 sorry',
      '5 x bad_line',
      '6 b compile_error',
      '7 null bad_line',
    ]);
    expect(first.summary).toMatchObject({
      problems: 2,
      solved: 1,
      unsolved: ['b'],
      samples: { fewest: 1, most: 2 },
      passAtK: { 1: 0.25 },
      timeoutSeconds: 120,
    });

    appendFileSync(file, line('files', 'A.lean', 'S.md') + line('no file', B, 'S.md'));
    const second = await run(true);
    expect(second.outcomes.filter((outcome) => !outcome.endsWith('bad_line'))).toEqual([
      '8 files accepted',
      '9 no file compile_error',
    ]);
    expect(second.summary).toMatchObject({
      lines: 8,
      resumed: 3,
      counts: { accepted: 2, bad_line: 3, compile_error: 2, sorry: 1 },
    });
  }, 180_000);
});

it.each([
  ['{"id": 12345678901234567891}', 'write it as a string'],
  [line(1, 'A.lean', 'run 2/S.lean'), 'run 2/S.lean:2:1: the byte 0xE9'],
])('the line %s is refused', (text, problem) => {
  const folder = folderWith({ 'A.lean': A, 'run 2/S.lean': Buffer.from('\né', 'latin1') });
  expect(parseLine(text, folder).problem).toContain(problem);
});

it('estimates pass@k without bias, and counts no answer that waits for review', () => {
  const outcomes = ['accepted', 'accepted', 'needs_review', 'sorry', 'timeout'];
  const { passAtK } = scoresOf(
    outcomes.map((outcome, line) => ({ id: line, line, problem: 'p', outcome, isResumed: false })),
  );
  expect(passAtK).toEqual({ 1: 0.4, 2: 0.7, 4: 1, 5: 1 });
});
