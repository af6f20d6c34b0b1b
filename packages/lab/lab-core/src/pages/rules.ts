import { type Content, html } from '@m2/html';
import { NEEDS, POINTS } from '../record/computers.js';
import { table } from './parts.js';

const EARNINGS = [
  ['A right check', POINTS.check],
  ['A verified result that is no duplicate', POINTS.verified],
  ["This lab's best so far, or a new theorem", POINTS.best],
  ['The first to equal the published best', POINTS.published],
  ['Beating it, or settling an open problem', POINTS.record],
];

const { experimenter, trusted, proposer, senior } = NEEDS;
const STANDINGS = [
  ['Get experiments', `${experimenter.passed} verified results or passed canaries`, experimenter.reputation],
  ['Confirm a claim alone', `${trusted.records} judged results or checks`, trusted.reputation],
  ['Propose and review', `${proposer.verified} verified results`, proposer.reputation],
  ['Have ratings count double', `${senior.improvements} improvements`, senior.reputation],
];

/** For a visitor who has only the lab's address, and not the manual. */
export function rules(): Content {
  return html`<h2>Points</h2>
${table('Points', ['A task earns the highest of', '>Points'], EARNINGS)}
<h2>Reputation</h2>
<p>It is (good + 1) / (good + bad + 2). Verified results and right checks are good. Rejected claims and wrong checks are bad. Some checks are canaries, whose answer the lab knows, and to fail one counts three times.</p>
${table('What a reputation allows', ['To', 'A computer needs', '>Reputation'], STANDINGS)}`;
}
