import { expect, test } from './app.ts';

test('sortes check prints a mark by the published rules, and names what is wrong with its input', async ({ app }) => {
  const check = async (...args: string[]) => {
    const { status, stdout, stderr } = await app.cli('check', ...args);
    return status === 0 ? stdout.replace(/ <!-- \S+ -->\n$/, '') : `${status}: ${stderr.trim()}`;
  };
  expect(
    await Promise.all([
      check('Picking', 'locks', '--tier', 'expert', '--weight', '-1', '--who', 'Ilse', '--faces', '5,6'),
      check('--tier', 'MASTER', '--weight=+1', '--faces', '4,4,4'),
      check('Riding', '--tier', 'master', '--faces', '5,1'),
      check('Riding', '--tier', 'hero'),
    ]),
  ).toEqual([
    '> **Check:** [[Ilse]]: Picking locks (Expert 2d6, weight −1, needs 7: 5 6 = 11) → **Great success**',
    '> **Check:** (Master 2d4, weight +1, needs 7: 4 4 = 8, discovery d4: 4) → **Critical success, with a Discovery**',
    '1: sortes: A d4 cannot show 5.',
    '1: sortes: “hero” is not a tier. The tiers are Novice, Apprentice, Journeyman, Expert, Master.',
  ]);
});
