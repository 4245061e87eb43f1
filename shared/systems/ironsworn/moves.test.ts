import { expect, test } from 'vitest';
import { withFaces } from '../../dice/source.ts';
import { seededDice } from '../../dice/testing/expressions.ts';
import { oddsOf } from '../../engine/odds.ts';
import { inputsOf } from '../../engine/play.ts';
import { printMark, showMark } from '../../game/marks.ts';
import { findMove, overruleMove, playMove, setupFor } from '../../game/moves.ts';
import { drawLine } from '../../marks/drawing/mark.ts';
import { markOn } from '../../testing/campaigns.ts';
import { followUpsOf, type FollowUp } from './follow-ups.ts';
import { linksIn } from './links.ts';
import { burning, madeOf } from './made.ts';
import { outcomeText } from './outcome.ts';
import type { IronMark } from './play.ts';
import { campaignOf } from './testing/campaign.ts';

const VOW = ['Thread: [[Ash]]: Find the relay (dangerous vow)', 'Progress: Find the relay → +30 ticks'];
const forge = (...lines) => campaignOf('starforged', ...lines);
const momentum = (value) => `Track: [[Ash]]: Momentum → ${value}`;

function attempt(play, name, set = {}) {
  return { ...play, directory: play.ledger.directory, move: findMove(play.games, name)!, who: play.ash, set };
}
const roll = (play, name, faces, set = {}) => withFaces(faces, (dice) => playMove(attempt(play, name, set), dice))[0];
const options = (play, name) =>
  inputsOf(setupFor(attempt(play, name)))[0]!.options.map(({ label, value }) => `${label} ${value}`);
const followUps = (play, name, faces, set = {}) =>
  followUpsOf(madeOf(play.rulebook, roll(play, name, faces, set), play, play.ash)!);
const titles = (...given: Parameters<typeof followUps>) => followUps(...given).map(({ title }) => title);
const [STRONG, WEAK, MISS] = [
  [6, 1, 2],
  [6, 1, 10],
  [1, 9, 10],
];

test.each([
  [{ stat: 'wits' }, [], [91, 238, 271]],
  [{ stat: 'wits', adds: '1' }, [], [139, 262, 199]],
  [{ stat: 'edge', adds: '2' }, [], [336, 208, 56]],
  [{ stat: 'iron' }, [momentum(-4)], [115, 230, 255]],
])('of 600 action rolls with %o %o, the hits and misses are %o', (set, lines, counts) => {
  const odds = oddsOf(setupFor(attempt(forge(...lines), 'Face Danger', set)))!;
  expect(odds.outcomes.map(({ chance }) => Math.round(chance * 600))).toEqual(counts);
  expect(odds.also).toMatchObject([{ name: 'Match', chance: expect.closeTo(0.1) }]);
});

test('a score is at most 10, beats a die only by being higher, and loses a die of its negative momentum’s size', () => {
  expect(roll(forge(), 'Face Danger', [6, 10, 10], { adds: 4 })).toMatchObject({ result: 'Miss', also: ['Match'] });
  expect(roll(forge(), 'Face Danger', [3, 5, 6]).result).toBe('Weak hit');
  expect([3, 4].map((die) => roll(forge(momentum(-4)), 'Face Danger', [die, 3, 5]).result)).toEqual([
    'Strong hit',
    'Miss',
  ]);
});

test('a progress roll is the full boxes against two d10, whatever the momentum', () => {
  const play = forge(...VOW, 'Thread: The rift (epic expedition)', momentum(10));
  const mark = roll(play, 'Fulfill Your Vow', [6, 7], { progress: 'find the relay' });
  expect([mark.result, burning(play.rulebook, mark, play, play.ash)]).toEqual(['Weak hit', undefined]);
  expect(options(play, 'Fulfill Your Vow')).toEqual(['Find the relay 7']);
  expect(roll(play, 'Fulfill Your Vow', [1, 1], { progress: 'The rift' }).result).toBe('Miss');
  expect(() => roll(play, 'Fulfill Your Vow', [1, 1], { progress: 'Home' })).toThrow('Find the relay');
  expect(() => roll(forge(), 'Fulfill Your Vow', [1, 1], { progress: 'Home' })).toThrow('or 10, not “Home”');
});

test('momentum burns only for a better outcome, and falls to its reset', () => {
  const burn = (faces, ...lines) => {
    const play = forge(momentum('+8'), ...lines);
    return burning(play.rulebook, roll(play, 'Face Danger', faces), play, play.ash);
  };
  expect([burn([1, 8, 9]), burn([1, 2, 8])]).toEqual([undefined, undefined]);
  expect(burn([1, 7, 8])).toMatchObject({
    result: 'Weak hit',
    marks: [{ result: 'Weak hit' }, { change: -6, now: 2 }],
  });
  expect(burn([1, 7, 7], 'Fact: [[Ash]]: Shaken')!.marks).toMatchObject([
    { result: 'Strong hit', also: ['Match'] },
    { now: 1 },
  ]);
});

test('a move offers the stats that it allows, with the meters of assets and of allies', () => {
  const ship = ['Asset: [[Bo]]: Starship', 'Track: [[Bo]]: Starship integrity → +4'];
  expect(options(forge(), 'Strike')).toEqual(['Iron 2', 'Edge 3']);
  expect(options(forge(), 'Endure Harm')).toEqual(['Health 5', 'Iron 2']);
  expect(options(forge(), 'Heal')).toContain('Lower of Iron and Wits 1');
  expect(options(forge('Track: [[Bo]]: Supply → +3'), 'Check Your Gear')).toEqual(['Supply 3']);
  expect(options(forge(...ship), 'Withstand Damage')).toEqual(['Starship integrity 4']);
  expect(options(forge(...ship, 'Asset: [[Ash]]: Ace (ability 3)'), 'Endure Stress')).toContain('Starship integrity 4');
  expect(options(forge(...ship, 'Asset: [[Ash]]: Ace'), 'Endure Stress')).toHaveLength(2);
  expect(options(forge('Asset: [[Ash]]: Sprite', 'Asset: [[Bo]]: Banshee'), 'Companion Takes a Hit')).toEqual([
    'Sprite health 2',
  ]);
  expect(options(forge('Progress: [[Ash]]: Bonds legacy → +45'), 'Overcome Destruction')).toEqual(['Bonds legacy 10']);
});

test('Ask the Oracle says yes to low rolls in Starforged, and to high ones in Ironsworn', () => {
  const answers = (game) =>
    [25, 26, 75, 76].map((face) => roll(campaignOf(game), 'Ask the Oracle', [face], { odds: 'unlikely' }).result);
  expect(answers('starforged')).toEqual(['Yes', 'No', 'No', 'No']);
  expect(answers('ironsworn')).toEqual(['No', 'No', 'No', 'Yes']);
  expect(roll(forge(), 'Ask the Oracle', [44]).also).toEqual(['Match']);
});

test.each(['ironsworn', 'starforged'] as const)(
  'every move of %s rolls, with no raw link or id in all that follows',
  (game) => {
    const { rulebook } = campaignOf(game);
    const sorts = new Set(rulebook.moves.flatMap(({ sort }) => sort ?? []));
    const play = campaignOf(
      game,
      ...[...sorts].flatMap((sort) => [`Thread: The ${sort} (formidable ${sort})`, `Progress: The ${sort} → +20`]),
      ...rulebook.assets.slice(0, 12).map(({ name }) => `Asset: [[Ash]]: ${name} (abilities 1, 2 and 3)`),
    );
    expect(play.ledger.problems()).toEqual([]);
    const tables = play.games[0]!.tables.flatMap((set) => set.tables.map(({ name }) => name));
    const expectClean = (text) => {
      expect(text.replace(/\]\(#[^()]+\)/g, '')).not.toMatch(/\]\(|\{\{|\b(?:id|datasworn):|\w\/\w+\/\w/);
      expect(
        linksIn(text).filter(({ to, name }) => !(to === 'move' ? findMove(play.games, name) : tables.includes(name))),
      ).toEqual([]);
    };
    for (const { text, abilities } of rulebook.assets)
      for (const each of [{ text }, ...abilities]) expectClean(each.text);
    for (const { name, text } of play.games[0]!.moves) {
      expectClean(text);
      for (const faces of [STRONG, WEAK, MISS]) {
        const dice = [...faces.slice(1)];
        const [mark] = playMove(attempt(play, name), (sides) => (sides === 10 ? dice.shift()! : faces[0]!));
        expect(markOn(printMark(mark))).toEqual(mark);
        const made = madeOf(rulebook, mark, play, play.ash);
        if (!made) continue;
        expect(outcomeText(made)).not.toBe('');
        expectClean(outcomeText(made));
        for (const each of followUpsOf(made)) {
          expectClean([each.title, ...('marks' in each ? each.marks(seededDice(1)).map(printMark) : [])].join());
        }
      }
    }
  },
);

test('what an outcome allows is offered, and no more', () => {
  const fight = forge('Thread: Chiton (dangerous fight)', ...VOW);
  expect(titles(forge(), 'Face Danger', STRONG)).toEqual(['Momentum +1']);
  expect(titles(forge(), 'Face Danger', WEAK)).toEqual(['Health −1', 'Spirit −1', 'Supply −1', 'Momentum −1']);
  expect(titles(forge(), 'Face Danger', MISS)).toEqual(['Roll Pay the Price']);
  expect(titles(forge('Asset: [[Ash]]: Ace'), 'Face Danger', STRONG)).toEqual(['Momentum +1', 'Momentum +1 (Ace)']);
  expect(titles(forge(), 'Swear an Iron Vow', STRONG)).toEqual(['New vow…', 'Momentum +2']);
  expect(titles(fight, 'Strike', STRONG)).toEqual(['Progress ×2: Chiton']);
  expect(titles(fight, 'Undertake an Expedition', MISS)).toEqual(['Roll Pay the Price']);
  expect(titles(fight, 'Reach a Milestone', [])).toEqual(['Progress: Find the relay']);
  expect(titles(forge('Asset: [[Ash]]: Sprite'), 'Companion Takes a Hit', STRONG)).toEqual(['Sprite health +1']);
  expect(titles(forge(), 'Heal', STRONG)).toEqual(['Health +3']);
  expect(titles(forge('Fact: [[Ash]]: Wounded'), 'Heal', STRONG)).toEqual(['Clear wounded', 'Health +2']);
  expect(titles(forge(), 'Make a Connection', STRONG)).toEqual(['New connection…']);
  expect(titles(forge(), 'Advance', [])).toEqual(['Experience −3', 'Experience −2']);
  expect(titles(forge(), 'Endure Harm', MISS)).not.toContain('Mark wounded');
  expect(titles(forge('Track: [[Ash]]: Health → +0'), 'Endure Harm', MISS)).toContain('Mark wounded');
  expect(titles(campaignOf('ironsworn'), 'Delve the Depths', WEAK, { stat: 'wits' })).toEqual([
    'Roll Delve the Depths: Wits',
  ]);
});

test('a vow ends with its reward, or goes on at a higher rank', () => {
  const taken = (play, faces) =>
    (followUps(play, 'Fulfill Your Vow', faces)[0] as FollowUp & { marks }).marks(() => 3).map(printMark);
  expect(taken(forge(...VOW, 'Progress: [[Ash]]: Quests legacy → +2'), [1, 2])).toEqual([
    '> **Thread:** [[Ash]]: Find the relay → **Resolved**',
    '> **Progress:** [[Ash]]: Quests legacy (now 1 of 10) → **+2 ticks**',
    '> **Track:** [[Ash]]: Experience (now 2) → **+2**',
  ]);
  expect(taken(campaignOf('ironsworn', ...VOW), [1, 9])[1]).toBe('> **Track:** [[Ash]]: Experience (now 1) → **+1**');
  expect(taken(forge(...VOW), [9, 9]).slice(1)).toEqual([
    '> **Progress:** [[Ash]]: Find the relay (now 4½ of 10) → **−12 ticks**',
    '> **Thread:** [[Ash]]: Find the relay (formidable vow)',
  ]);
});

/** The titles that are still on offer once these have been taken, with the lines that taking them wrote. */
function afterTaking(game, lines: string[], name, faces, taken: (string | IronMark)[]) {
  const mark = roll(campaignOf(game, ...lines), name, faces);
  const brought: IronMark[] = [];
  const offers = () => {
    const play = campaignOf(game, ...lines, ...brought.map(printMark));
    return followUpsOf(madeOf(play.rulebook, mark, play, play.ash, brought)!).filter(({ isDone }) => !isDone);
  };
  for (const each of taken) {
    const offer = offers().find(({ title }) => title === each) as FollowUp & { marks };
    brought.push(...(typeof each === 'string' ? offer.marks(() => 1) : [each]));
  }
  return { left: offers().map(({ title }) => title), lines: brought.map(printMark) };
}

test('a mark keeps the book’s words for its outcome, through a burn and an overruling', () => {
  const play = forge(momentum('+8'));
  const mark = roll(play, 'Face Danger', WEAK);
  expect(printMark(mark)).toContain('“You succeed, but not without a cost. Make a suffer move \\(-1\\).”');
  expect(drawLine(showMark(mark))).toContain('You succeed, but not without a cost.');
  const missed = roll(play, 'Explore a Waypoint', [1, 6, 7]);
  expect(missed.says).toBe('You encounter an immediate hardship or threat, and must Pay the Price.');
  expect(burning(play.rulebook, missed, play, play.ash)!.marks[0].says).toMatch(/^Choose one\. Find an opportunity/);
  const [overruled] = overruleMove(attempt(play, 'Face Danger'), { mark }, 'Strong hit', seededDice(1));
  expect(overruled.says).toBe('You are successful. Take +1 momentum.');
});

test('in a bad spot, Take Decisive Action counts for less, unless it is a strong hit with a match', () => {
  const fight = ['Thread: Chiton (dangerous fight)', 'Progress: Chiton → +24 ticks'];
  const { lines } = afterTaking('starforged', fight, 'Strike', WEAK, ['In a bad spot']);
  const results = (play, set = {}) =>
    ['1 1', '1 2', '1 9'].map((faces) => roll(play, 'Take Decisive Action', faces.split(' ').map(Number), set).result);
  expect(results(forge(...fight))).toEqual(['Strong hit', 'Strong hit', 'Weak hit']);
  expect(results(forge(...fight, ...lines))).toEqual(['Strong hit', 'Weak hit', 'Miss']);
  expect(results(forge(...fight), { position: 'in a bad spot' })).toEqual(['Strong hit', 'Weak hit', 'Miss']);
  expect(printMark(roll(forge(...fight, ...lines), 'Take Decisive Action', [1, 2]))).toContain('score 6; “You achieve');
  expect(titles(forge(...fight, ...lines), 'Clash', STRONG)).toContain('In control');
  const ended = afterTaking('starforged', [...fight, ...lines], 'Take Decisive Action', [1, 1], ['Resolve “Chiton”']);
  expect(ended.lines[1]).toContain('**Condition ends:** [[Ash]]: In a bad spot');
  expect(titles(campaignOf('ironsworn'), 'Enter the Fray', STRONG)).toContain('Take initiative');
});

test('+1 on the next move is added to the next action roll, which spends it', () => {
  const { lines } = afterTaking('starforged', [], 'Secure an Advantage', WEAK, ['+1 on the next move']);
  const play = forge(...VOW, momentum('+9'), ...lines);
  const made = (name, faces) => withFaces(faces, (dice) => playMove(attempt(play, name), dice));
  expect(made('Face Danger', [1, 4, 4])).toMatchObject([{ result: 'Strong hit' }, { kind: 'fact ends' }]);
  expect(made('Fulfill Your Vow', [1, 2])).toHaveLength(1);
  const burn = burning(play.rulebook, made('Face Danger', [1, 7, 8])[0], play, play.ash)!;
  expect(burn.marks.map(({ kind }) => kind)).toEqual(['move', 'fact ends', 'track']);
});

test('a connection with no bond yet is developed with no roll', () => {
  const play = forge('Thread: [[Ash]]: Mira (dangerous connection)', ...VOW);
  expect(titles(play, 'Develop Your Relationship (no bond yet)', [])).toEqual(['Progress: Mira']);
  expect(titles(play, 'Test Your Relationship', STRONG)).toContain('Progress: Mira');
  expect(titles(play, 'End a Session', []).join()).not.toContain('Progress');
});

test('a price that is harm is one key, and leads on to enduring it', () => {
  const price = {
    kind: 'table',
    throws: [{ table: 'Pay the Price', dice: 'd100', faces: [78] }],
    result: 'You are harmed',
  };
  expect(afterTaking('starforged', [], 'Face Danger', MISS, [price]).left).toEqual([
    'Health −1',
    'Health −2',
    'Health −3',
  ]);
  expect(afterTaking('starforged', [], 'Face Danger', MISS, [price, 'Health −2']).left).toEqual(['Endure Harm']);
  expect(afterTaking('starforged', ['Track: Supply → +1'], 'Face Danger', WEAK, ['Supply −1']).left).toContain(
    'Mark unprepared',
  );
});

test('a sojourn recovers with no more rolls, and what the book allows twice can be taken twice', () => {
  const hurt = ['Track: [[Ash]]: Health → +1', 'Track: [[Ash]]: Spirit → +1'];
  expect(titles(forge(...hurt), 'Sojourn', STRONG)).toEqual(['Health +3', 'Spirit +3', 'Supply +2', 'Momentum +1']);
  const left = (game, name, faces, ...taken) => afterTaking(game, hurt, name, faces, taken).left;
  expect(left('ironsworn', 'Make Camp', STRONG, 'Health +1')).toContain('Health +1');
  expect(left('ironsworn', 'Make Camp', STRONG, 'Health +1', 'Health +1')).not.toContain('Health +1');
  expect(left('starforged', 'Set a Course', WEAK, 'Supply −1')).toContain('Supply −1');
  expect(left('starforged', 'Gain Ground', STRONG, 'Momentum +2')).not.toContain('Momentum +2');
});

test('a scene starts its clock, a forsaken vow costs spirit by its rank, and a threat gathers menace', () => {
  expect(afterTaking('starforged', [], 'Begin the Scene', [], ['Start a tension clock']).lines[0]).toContain('0 of 4');
  const forsaken = afterTaking('ironsworn', VOW, 'Forsake Your Vow', [], ['Drop “Find the relay”, with Spirit −2']);
  expect(forsaken.lines.at(-1)).toContain('Spirit (now 3)');
  const result = 'The threat makes a dramatic move. Mark menace twice.';
  const advance = { kind: 'table', throws: [{ table: 'Advance a Threat', dice: 'd100', faces: [99] }], result };
  const { left } = afterTaking('ironsworn', ['Thread: Blight (formidable threat)'], 'Advance a Threat', [], [advance]);
  expect(left).toContain('Menace ×2: Blight');
});

test('the slips in the bundled texts are mended', () => {
  const texts = JSON.stringify([forge().rulebook.moves, campaignOf('ironsworn').rulebook.moves]);
  expect(texts.match(/challecustomnge|recover contents|formidable=2 box;| _(?:spirit|momentum)/g)).toBeNull();
});

test('a battered vehicle is marked on its card, and its integrity cannot rise until it is repaired', () => {
  const wreck = ['Asset: [[Ash]]: Starship', 'Track: [[Ash]]: Starship integrity → +0'];
  const { lines } = afterTaking('starforged', wreck, 'Withstand Damage', MISS, ['Mark battered']);
  expect(lines).toEqual(['Battered', 'Starship battered'].map((name) => `> **Condition:** [[Ash]]: ${name}`));
  const repaired = (...taken) => afterTaking('starforged', [...wreck, lines[1]!], 'Repair', STRONG, taken).lines;
  expect(repaired('Starship integrity +1')).toEqual([]);
  expect(repaired('Clear battered', 'Starship integrity +1')).toHaveLength(2);
});

test('a sojourn in the Ironlands can mend a wound and then recuperate', () => {
  const hurt = ['Track: [[Ash]]: Health → +0', 'Fact: [[Ash]]: Wounded'];
  expect(afterTaking('ironsworn', hurt, 'Sojourn', STRONG, ['Clear wounded', 'Health +1']).left).toContain('Health +2');
});

test('a mark says when negative momentum has cancelled its die', () => {
  const notes = [3, 4].map((die) => roll(forge(momentum(-4)), 'Face Danger', [die, 3, 5]).notes);
  expect(notes).toEqual([undefined, ['die cancelled']]);
});

test('harm is suffered before it is rolled against, and what health cannot take comes off momentum', () => {
  const made = (play, name, set, faces = MISS) => withFaces(faces, (dice) => playMove(attempt(play, name, set), dice));
  const hurt = forge('Track: [[Ash]]: Health → +1', momentum('+9'));
  const [mark, ...lost] = made(hurt, 'Endure Harm', { harm: 3 }, [1, 6, 7]);
  expect(mark.numbers).toEqual([
    { name: 'Iron', value: 2 },
    { name: 'score', value: 3 },
  ]);
  expect(lost.map(printMark)).toEqual([
    '> **Track:** [[Ash]]: Health (now 0, harm) → **−1**',
    '> **Track:** [[Ash]]: Momentum (now 7, harm) → **−2**',
  ]);
  expect(burning(hurt.rulebook, mark, hurt, hurt.ash)).toMatchObject({
    momentum: 7,
    result: 'Weak hit',
    marks: [{}, { now: 0 }, { now: 7 }, { now: 2 }],
  });
  expect(made(forge(), 'Endure Stress', {})).toHaveLength(1);

  const pets = forge('Asset: [[Ash]]: Sprite', 'Asset: [[Ash]]: Banshee');
  expect(made(pets, 'Companion Takes a Hit', { stat: 'Banshee health', harm: 1 })).toMatchObject([
    { numbers: [{ name: 'Banshee health', value: 3 }, {}] },
    {},
    { name: 'Banshee health', now: 3 },
  ]);
  const ship = forge('Asset: [[Ash]]: Starship');
  expect(made(ship, 'Withstand Damage', { damage: 2 }).at(-1)).toMatchObject({ name: 'Starship integrity', now: 3 });
  const classic = campaignOf('ironsworn');
  expect(made(classic, 'Endure Stress', { stress: 2 }).at(-1)).toMatchObject({ name: 'Spirit', now: 3 });
});

test('Companion Endure Harm starts on the higher of heart and the companion’s health, after the harm', () => {
  const hound = campaignOf('ironsworn', 'Asset: [[Ash]]: Hound');
  const rolled = (harm: number) => roll(hound, 'Companion Endure Harm', MISS, { harm }).numbers[0];
  expect([1, 3].map(rolled)).toEqual([
    { name: 'Hound health', value: 3 },
    { name: 'Heart', value: 2 },
  ]);
});

test('a camp offers health to companions too', () => {
  expect(titles(campaignOf('ironsworn', 'Asset: [[Ash]]: Hound'), 'Make Camp', STRONG).slice(0, 2)).toEqual([
    'Health +1',
    'Hound health +1',
  ]);
});
