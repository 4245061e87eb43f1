import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { usualOptions, type ExportOptions } from '#shared/export/options.ts';
import { everything, setUp } from './testing/folders.ts';

const STARFORGED = '---\nsortes: 1\ngame: starforged\n---\n';
const MOVE = '> **Move:** Face Danger (d6: 6; 2d10: 1 2; “You are successful. Take +1 momentum.”) → **Strong hit**';
const ORACLE = '> **Table:** Action (d100: 1) → **Scheme**';
const TRUTH = '## Cataclysm\n\nThe Sun Plague extinguished the stars in our home galaxy.';

async function write(files: Record<string, string>, chosen: Partial<ExportOptions> = {}): Promise<string> {
  const { root, requests } = setUp({ 'campaign.md': '---\nsortes: 1\n---\n', ...files });
  const to = join(root, 'book');
  await requests['export.write']({ to, replace: false, options: { ...usualOptions(chosen.style), ...chosen } });
  return to;
}

test.each([
  ['a move’s outcome', STARFORGED, MOVE, { style: 'full' }, 'Ironsworn: Starforged'],
  ['a move’s outcome in HTML', STARFORGED, MOVE, { style: 'full', format: 'html' }, 'Ironsworn: Starforged'],
  ['a truth', STARFORGED + TRUTH, '', { world: true }, 'Ironsworn: Starforged'],
  ['a Starforged oracle', STARFORGED, ORACLE.replace('Scheme', 'Abandon'), {}, 'Ironsworn: Starforged'],
  ['an oracle of any campaign', '', ORACLE, { style: 'answers' }, 'Ironsworn'],
  ['an oracle in a sentence', '', 'They [scheme](#roll "Action, d100: 1").', { style: 'story' }, 'Ironsworn'],
  ['a move without its words', STARFORGED, MOVE, { style: 'answers' }, undefined],
  ['a truth that is not printed', STARFORGED + TRUTH, '', { world: false }, undefined],
  ['an oracle that the style leaves out', '', ORACLE, { style: 'story' }, undefined],
  ['an oracle in an aside', '', `%%\n${ORACLE}\n%%\n\nA scheme.`, {}, undefined],
  ['the player’s own table of that name', '', ORACLE.replace('Scheme', 'Juggle'), {}, undefined],
  ['the player’s own move of that name', '', MOVE, { style: 'full' }, undefined],
] as const)('the credit for %s', async (_, front, entry, chosen, work) => {
  const files = { ...(front && { 'campaign.md': front }), 'journal/1 One.md': entry, 'journal/2 Two.md': 'The end.' };
  const [before, after] = readFileSync(await write(files, chosen), 'utf8').split('The end.');
  expect(before).not.toContain('Tomkin');
  expect(/text from (?:\*|<em>)([^*<]+).* by Shawn Tomkin.*CC BY 4\.0/.exec(after!)?.[1]).toBe(work);
});

test('with a file for each entry, those that quote give the credit', async () => {
  const files = { 'journal/1 One.md': ORACLE, 'journal/2 Two.md': 'A scheme.' };
  const written = Object.entries(everything(await write(files, { split: true })));
  expect(written.flatMap(([name, text]) => (String(text).includes('Tomkin') ? name : []))).toEqual(['001 One.md']);
});
