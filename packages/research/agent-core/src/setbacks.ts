/**
 * How the reason begins when a run stops for a cause that says nothing of its job. A summary stores only the words,
 * so whoever writes them and whoever tells them apart both take them from here.
 */
export const SETBACKS = {
  busy: 'another process is at work',
  unanswered: 'no model answered',
  outOfMoney: 'the budget of money is used up',
} as const;
