import { expect, test, vi } from 'vitest';
import { readLayout } from '#shared/markdown/layout.ts';
import { withoutPrivate } from '#shared/markdown/private.ts';
import { openRig } from './testing/rig.ts';

const FRONT = '---\nsortes: 1\ncalendar: days\n---\n';
const planned = (...lines: string[]) => ({
  'campaign.md': FRONT,
  'journal/1 Plans.md': `%%\n${lines.join('\n\n')}\n%%\n`,
  'journal/2 Night.md': 'Rain.',
});

test.each([
  ['> **Due:** Corvin strikes → **Day 3**', 'Done', 'Due ends'],
  ['> **Thread:** Corvin strikes → **Open**', 'Resolve', 'Resolved'],
])('what follows from %j in an aside is written in an aside', async (line, action, written) => {
  const rig = await openRig(planned(line));
  rig.click(/^Corvin strikes/, 'The campaign');
  await rig.choose(action);
  rig.type('Dawn.');
  expect(rig.text).toContain(written);
  expect(withoutPrivate(rig.text)).toMatch(/^Rain\.\s+Dawn\.‸$/);
  expect(rig.notices).toEqual(['“Corvin strikes” is only in asides so far, so this is written in one too.']);
  expect(rig.core.ledger.problems()).toEqual([]);
  rig.press('Mod-z');
  rig.press('Mod-z');
  expect(rig.text).toBe('Rain.‸');
});

test('a clock, a Fact and a foe of an aside stay private, until one of their lines is public', async () => {
  const rig = await openRig(
    planned(
      '> **Clock:** Betrayal (now 1 of 4) → **+1**',
      '> **Fact:** Corvin lies',
      '> **Foe:** Assassin (Health 5 of 5) <!-- 2027-01-01T10:00:00.000Z -->',
    ),
  );
  const { pen, journal } = rig.core;
  pen.record([{ kind: 'clock', name: 'Betrayal', now: 2, segments: 4, change: 1 }]);
  pen.record([{ kind: 'fact ends', sort: 'Fact', name: 'Corvin lies' }]);
  pen.record([{ kind: 'track', name: 'Assassin’s Health', change: -1 }]);
  pen.record([{ kind: 'foe leaves', name: 'Assassin' }]);
  expect(withoutPrivate(rig.text)).toMatch(/^Rain\.\s+‸$/);

  const signs = [...journal.view.state.doc.toString().matchAll(/%%/g)].slice(0, 2);
  journal.view.dispatch({ changes: signs.map(({ index }) => ({ from: index, to: index + 2 })) });
  pen.record([{ kind: 'clock-end', name: 'Betrayal' }]);
  expect(withoutPrivate(rig.text)).toContain('Clock ends:** Betrayal');
});

test('a track that the game gives everyone is no secret, wherever it first changed', async () => {
  const rig = await openRig({
    ...planned('> **Track:** Tension → **+1**'),
    'games/Storm.md': '## World\n\n| Name | Kind |\n|---|---|\n| Tension | track |\n',
  });
  rig.core.pen.record([{ kind: 'track', name: 'Tension', change: 1 }]);
  expect(rig.text).not.toContain('%%');
});

const PRIVATE_FACT = { ...planned('> **Fact:** [[Corvin]]: Lies for the crown'), 'characters/Corvin.md': '' };

test.each([
  ['a question', ['Mod-3']],
  ['a check', ['Mod-j', ...'Wits', 'Enter']],
])('%s that weighs a Fact of an aside is written in an aside', async (_, keys) => {
  const rig = await openRig(PRIVATE_FACT);
  rig.type(' Does he come? +crown');
  for (const key of keys) rig.press(key);
  expect(rig.text).toContain('Lies for the crown');
  expect(withoutPrivate(rig.text)).toMatch(/^Rain\.\s+‸$/);
});

test('an answer by such a Fact, a doubt of it, an overlap with it and a task that counts on it are private too', async () => {
  const rig = await openRig(PRIVATE_FACT);
  const fact = { owner: 'Corvin', name: 'Lies for the crown' };
  const asked = { kind: 'oracle', question: 'Is it so?', answer: 'No' } as const;
  rig.core.pen.write([{ ...asked, basis: { by: 'fact', fact } }]);
  rig.core.pen.write([{ ...asked, stake: { kind: 'fact ends', sort: 'Fact', ...fact } }]);
  rig.core.pen.write([{ kind: 'fact overlaps', sort: 'Fact', name: 'Rain', other: fact }]);
  const task = { attempt: 'Bluff', points: [fact.name], helpers: [], flaws: [], avoided: [], happens: [] };
  rig.core.pen.write([{ kind: 'task', ...task, result: 'Success' }]);
  expect(rig.text.match(/Lies for the crown/g)).toHaveLength(4);
  expect(withoutPrivate(rig.text)).not.toContain('crown');
});

test('a roll on the open threads never turns up one of an aside', async () => {
  const rig = await openRig({
    ...planned('> **Thread:** Corvin strikes'),
    'journal/2 Night.md': '> **Thread:** Find the bell\n\nRain.',
  });
  rig.core.commands.run('table.roll');
  await vi.waitFor(() => expect(document.querySelector('[role=option]')).not.toBeNull());
  rig.dice(1);
  rig.type('open threads\n');
  await vi.waitFor(() => expect(rig.text).toContain('**Table:**'));
  expect(rig.text).toContain('→ **Find the bell**');
});

test('a public question cannot be edited to weigh a Fact of an aside', async () => {
  const rig = await openRig({ ...PRIVATE_FACT, 'journal/2 Night.md': '> **Oracle:** Is it so? → **No**' });
  const { ledger, journal, pen } = rig.core;
  const at = { ...ledger.summary(journal.path!)!.marks[0], page: journal.path! };
  const basis = { by: 'fact', fact: { name: 'Lies for the crown' } };
  expect(() => pen.replace([at, [{ ...at.mark, basis }]])).toThrow('only in asides');
  expect(rig.text).not.toContain('crown');
});

test('a private change in mid-sentence lets the sentence end, and Enter steps past its aside', async () => {
  const rig = await openRig(planned('> **Thread:** Corvin strikes → **Open**'));
  rig.type(' He looks back, and');
  rig.click(/^Corvin strikes/, 'The campaign');
  await rig.choose('Resolve');
  rig.type(' is silent.\nDawn.');
  expect(rig.text).toMatch(/and is silent\.\n\n%%\n> .*Resolved.*\n%%\n\nDawn\.‸$/);
  expect(rig.notices).toHaveLength(1);
});

test.each([{ target: 'Assassin' }, { notes: ['by Assassin'] }])(
  'a move with %j, a foe of an aside, is private',
  async (part) => {
    const rig = await openRig(planned('> **Foe:** Assassin (Health 5 of 5) <!-- 2027-01-01T10:00:00.000Z -->'));
    const rolled = { choices: [], throws: [], numbers: [], result: 'Miss', also: [] };
    rig.core.pen.write([{ kind: 'move', move: 'Strike', ...rolled, ...part }]);
    expect(rig.text).toContain('Assassin');
    expect(withoutPrivate(rig.text)).not.toContain('Assassin');
  },
);

const STAMP = '<!-- 2027-01-01T10:00:00.000Z -->';

test('a roll on a list never turns up what only an aside has put on it', async () => {
  const rig = await openRig({
    ...planned(`> **List:** The bishop (Suspects) → **Weight 1** ${STAMP}`),
    'journal/2 Night.md': '> **List:** The cook (Suspects) → **Weight 1**\n\n> **List:** The bishop (Allies)\n\nRain.',
  });
  rig.core.commands.run('table.roll');
  await vi.waitFor(() => expect(document.querySelector('[role=option]')).not.toBeNull());
  rig.dice(1);
  rig.type('suspects\n');
  await vi.waitFor(() => expect(rig.text).toContain('**Table:**'));
  expect(rig.text).toContain('→ **The cook**');
  rig.core.pen.record([{ kind: 'list', list: 'Suspects', name: 'The bishop', weight: 2 }]);
  expect(withoutPrivate(rig.text)).not.toContain('bishop (Suspects)');
});

test.each([
  ['Skill:** [[Corvin]]: Poison → Expert', { kind: 'check', owner: 'Corvin', name: 'Poison', outcome: 'Success' }],
  [
    'Stat:** [[Corvin]]: Poison → 2',
    { kind: 'check', owner: 'Corvin', name: 'Cooking', outcome: 'Success', stat: { name: 'Poison', bonus: 2 } },
  ],
  [
    'Stat:** [[Corvin]]: Poison → 2',
    { kind: 'foe', name: 'Corvin', note: 'Corvin', figures: [{ name: 'Poison', value: 2 }] },
  ],
  [
    `Draw:** Tarot (kept) → **The Tower** ${STAMP}`,
    { kind: 'card', deck: 'Tarot', cards: [{ name: 'The Tower' }], fate: 'Discarded' },
  ],
])('what an aside gave as %j stays out of a public mark', async (line, mark) => {
  const rig = await openRig({ ...planned(`> **${line}`), 'characters/Corvin.md': '' });
  rig.core.pen.write([mark]);
  expect(rig.text).toMatch(/Poison|Tower/);
  expect(withoutPrivate(rig.text)).toMatch(/^Rain\.\s+‸$/);
});

test('a successor is public, and inherits a Fact of an aside in an aside', async () => {
  const rig = await openRig({ ...PRIVATE_FACT, 'characters/Wren.md': '' });
  const fact = { kind: 'fact', sort: 'Fact', owner: 'Wren', value: 1 } as const;
  rig.core.pen.record([
    { kind: 'successor', owner: 'Wren', tie: 'Heir of [[Corvin]]' },
    { ...fact, name: 'Lies for the crown' },
    { ...fact, name: 'Tall' },
  ]);
  expect(rig.text).toContain('crown');
  expect(withoutPrivate(rig.text)).toMatch(/Heir of \[\[Corvin\]\]\s+> \*\*Fact:\*\* \[\[Wren\]\]: Tall/);
});

test('the end of a scene stays public when a foe of an aside leaves with it', async () => {
  const rig = await openRig({
    ...planned(`> **Foe:** Assassin (Health 5 of 5) ${STAMP}`),
    'journal/2 Night.md': '## Action: The roof\n\nRain.',
  });
  rig.press('Mod-[');
  await vi.waitFor(() => expect(rig.core.stage.openForm).toBeTruthy());
  rig.type('She got away\n');
  expect(rig.text).toContain('Assassin');
  expect(withoutPrivate(rig.text)).toContain('She got away');
  expect(withoutPrivate(rig.text)).not.toContain('Assassin');
});

test('a Cliffhanger of an aside names neither the next entry nor its Hook', async () => {
  const rig = await openRig({ 'journal/1 Night.md': 'Rain.\n\n%%\n## Cliffhanger: Corvin strikes\n%%\n' });
  rig.press('Mod-Alt-Enter');
  await vi.waitFor(() => expect(rig.core.stage.openForm).toBeTruthy());
  rig.type('\n');
  expect(rig.text).toContain('## Hook');
  expect(rig.core.journal.path + rig.text).not.toContain('Corvin');
});

test.each([
  ['journal/1 Night.md', 'fact.add', 'Corvin is rich\n'],
  ['journal/1 Night.md', 'dice.roll', 'd6 # Corvin\n'],
  ['notes/Plans.md', 'thread.open', 'Corvin strikes\n'],
])('in %s, %s typed inside an aside makes a private mark', async (path, command, words) => {
  const rig = await openRig({ 'journal/1 Night.md': 'Rain.', [path]: 'Rain. %%Plans.\n\nMore.%%' });
  await rig.core.journal.open(path);
  rig.moveTo('Plans.');
  rig.core.commands.runAtCursor(command);
  await vi.waitFor(() => expect(rig.core.stage.openForm).toBeTruthy());
  rig.type(words);
  await expect.poll(() => rig.saved('journal/1 Night.md')).toContain('Corvin');
  expect(withoutPrivate(await rig.saved('journal/1 Night.md')).trim()).toBe('Rain.');
});

test.each([
  ['Rain. %%Sefa sold her. ', '%%'],
  ['%%Earlier.%% Rain. <!-- Sefa sold her. ', '-->'],
])('a command typed in %j is private, though the aside is closed only afterwards', async (page, closing) => {
  const rig = await openRig({ 'journal/1 Night.md': page });
  rig.core.commands.runAtCursor('thread.open');
  rig.type('Kill Sefa\n');
  expect(rig.text).toContain('**Thread:** Kill Sefa');
  expect(withoutPrivate(rig.text)).not.toContain('Sefa');
  rig.type(closing);
  expect([withoutPrivate(rig.text).replace('‸', '').trim(), readLayout(rig.text).doubts]).toEqual(['Rain.', []]);
});

test('a roll leaves the cursor in an aside that is still open', async () => {
  const rig = await openRig({ 'journal/1 Night.md': 'Rain. %%Is Sefa lying?' });
  rig.press('Mod-2');
  rig.type(' So Sefa sold her.%%');
  expect(rig.text).toContain('**Oracle:**');
  expect([withoutPrivate(rig.text).replace('‸', '').trim(), readLayout(rig.text).doubts]).toEqual(['Rain.', []]);
});

test('a command is refused under a lone %% that would take the sign of its aside for its own end', async () => {
  const page = 'Rain.\n\n%%\nSefa sold her. ';
  const rig = await openRig({ 'journal/1 Night.md': page });
  rig.core.commands.runAtCursor('thread.open');
  rig.type('Kill Sefa\n');
  await expect.poll(() => document.body.textContent).toContain('Close this aside with %% first');
  expect(await rig.saved()).toBe(page);
});

test('a question asked inside an aside of one line is answered in private', async () => {
  const rig = await openRig({ 'journal/1 Night.md': 'Rain. %%Is he lying?%%' });
  rig.moveTo('lying?');
  rig.press('Mod-2');
  expect(rig.text).toContain('**Oracle:**');
  expect(withoutPrivate(rig.text)).toMatch(/^Rain\.\s+‸$/);
});

test('it is answered in private from the pane beside, too', async () => {
  const rig = await openRig({ 'journal/1 Night.md': 'Rain. %%Is he lying?%%', 'notes/Pell.md': 'A porter.' });
  rig.moveTo('lying?');
  await rig.core.panes.openBeside('notes/Pell.md');
  rig.core.panes.beside.focus();
  rig.press('Mod-2');
  expect(rig.text).toContain('**Oracle:**');
  expect(withoutPrivate(rig.text)).toMatch(/^Rain\.\s+‸$/);
});

test.each([
  ['', 'Rain.\n\nDawn.'],
  ['Mind him.\n\n', 'Rain.\n\n%%\nMind him.\n\n%%\n\nDawn.'],
])('deleting the marks of an aside that also holds %j leaves no empty aside', async (words, left) => {
  const page = `Rain.\n\n%%\n${words}> **Fact:** Dark\n\n> **Fact:** Cold\n%%\n\nDawn.`;
  const rig = await openRig({ 'journal/1 Night.md': page });
  const { ledger, journal, pen } = rig.core;
  pen.replace(...ledger.summary(journal.path!)!.marks.map((found) => [{ ...found, page: journal.path! }, []]));
  expect(rig.text.replace('‸', '')).toBe(left);
});
