import { expect, test } from 'vitest';
import { parseRolls } from '#shared/dice/parse.ts';
import { withFaces } from '#shared/dice/source.ts';
import type { CountedMark } from '#shared/game/ledger.ts';
import { printMark } from '#shared/game/marks.ts';
import { KINDS, type Mark } from '#shared/game/systems.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import { fileStem } from '#shared/pages/paths.ts';
import { closesRun, dueAfter } from '#shared/systems/beats/rules/beats.ts';
import { answerByReason } from '#shared/systems/diceless/rules/reason.ts';
import { CHAIN_LENGTH } from '#shared/systems/diceless/rules/sparks.ts';
import { pointsEarned, succeeds } from '#shared/systems/diceless/rules/task.ts';
import { mentioned } from '#shared/systems/facts/fact.ts';
import { ask } from '#shared/systems/oracle/ask.ts';
import { oracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import { byFormula, diceRolls, type Rolling } from '#shared/systems/rolls/making.ts';
import { awardMarks, checkMark, rolledAward } from '#shared/systems/skills/attempt.ts';
import { PUBLISHED } from '#shared/systems/skills/rules/settings.ts';
import { Catalogue } from '#shared/tables/catalogue.ts';
import { readPage } from '#shared/tables/read/page.ts';
import { rollTable } from '#shared/tables/roll.ts';
import { ledgerOf } from '#shared/testing/campaigns.ts';
import { SAMPLE } from './index.ts';

const pages = Object.fromEntries(SAMPLE.files.map(({ path, content }) => [path, String(content)]));
const ledger = ledgerOf(pages);
const { directory } = ledger;
const played = ledger.counted();
const books = directory
  .ofKind('table')
  .map(({ path, name }) => ({ name, path, tables: readPage(pages[path]!, fileStem(path)) }));

/** Each mark of these kinds, with the state that it was played from. */
function marksOf<Kind extends Mark['kind']>(...kinds: Kind[]) {
  return played
    .filter((at): at is CountedMark & { mark: Extract<Mark, { kind: Kind }> } => kinds.includes(at.mark.kind as Kind))
    .map((at) => ({ ...at, state: ledger.stateBefore(at) }));
}

const bare = (mark: Mark) => printMark({ ...mark, stamp: undefined });

test('the sample has no problems, no copies and no link that leads nowhere', () => {
  expect(ledger.problems()).toEqual([]);
  expect(books.flatMap(({ tables }) => tables.flatMap((table) => table.problems))).toEqual([]);
  for (const { path } of directory.pages) {
    expect(ledger.copies(path)).toEqual([]);
    expect(ledger.summary(path)?.links.filter((link) => !directory.find(link))).toEqual([]);
  }
});

test('it shows every kind of mark of the default rules, each just as the app prints it', () => {
  // A track that ends also shows how a skill does.
  const kinds = KINDS.filter(({ isNew, kind }) => !isNew && kind !== 'inline draw').map(({ kind }) =>
    kind === 'skill drop' ? 'drop' : kind,
  );
  expect(new Set(played.map(({ mark }) => mark.kind))).toEqual(new Set(kinds));
  for (const { page, line, columns = [], mark } of played) {
    expect(pages[page]!.split('\n')[line - 1]!.slice(...columns)).toBe(printMark(mark));
  }
});

test('it stops in mid-scene, on an open question', () => {
  expect(ledger.latest().beats.at(-1)).toMatchObject({ question: expect.any(String), answer: undefined });
  expect(pages[directory.ofKind('entry').at(-1)!.path]).toMatch(/\?$/);
});

test('each oracle’s answer follows from its dice, and from Facts that stood', () => {
  for (const { mark, state } of marksOf('oracle')) {
    const basis = mark.basis!;
    if (basis.by === 'fact') {
      expect(mentioned(basis.fact, state.facts, directory)?.sort).toBe('Fact');
      continue;
    }
    for (const term of basis.by === 'd100' ? basis.weights : []) {
      expect(mentioned(term, state.facts, directory)?.value).toBe(term.value);
    }
    const asking = basis.by === '4d6' ? { ...basis, odds: basis.odds! } : basis;
    const faces = basis.by === '4d6' ? basis.dice.map(({ face }) => face) : [basis.roll!.face];
    const asked = withFaces(faces, (dice) => ask(mark.question, asking, oracleSettings.defaults, dice));
    expect(bare(asked)).toBe(bare(mark));
  }
});

test('each check and award follows from its dice and the sheet as it stood', () => {
  for (const at of marksOf('check', 'xp')) {
    const { mark, state, owner } = at;
    const standing = { state, settings: PUBLISHED, owner, name: mark.name };
    const replayed: Mark[] =
      mark.kind === 'check'
        ? [
            withFaces(mark.faces!, (dice) =>
              checkMark(standing, { attempt: mark.attempt, weights: mark.weights, stat: mark.stat }, dice),
            ),
          ]
        : withFaces([mark.roll!.face], (dice) =>
            awardMarks(standing, rolledAward(mark.roll!.challenge, PUBLISHED, dice)),
          );
    const index = played.findIndex((each) => each.mark === mark);
    expect(played.slice(index, index + replayed.length).map((each) => bare(each.mark))).toEqual(replayed.map(bare));
  }
});

test('each roll follows from its dice, its table or the formula', () => {
  const catalogue = new Catalogue(books);
  for (const { mark, state } of marksOf('dice', 'table', 'inline roll')) {
    const { table, dice: expression } = mark.throws[0]!;
    const rolling: Rolling = table
      ? (dice) => [rollTable(catalogue.find({ name: table })!, catalogue, dice)]
      : diceRolls(parseRolls(expression!));
    const faces = mark.throws.flatMap((thrown) => thrown.faces);
    const [roll] = mark.formula ? byFormula(state.formula, rolling) : withFaces(faces, rolling);
    expect(bare({ ...mark, ...roll })).toBe(bare(mark));
  }
});

test('what was played without dice follows its rules', () => {
  for (const { mark } of marksOf('task')) {
    expect([mark.avoided.length, mark.result]).toEqual([pointsEarned(mark), succeeds(mark) ? 'Success' : 'Failure']);
  }
  for (const { mark } of marksOf('reason')) expect(mark.result).toBe(answerByReason(mark.held));
  for (const { mark } of marksOf('sparks')) expect(mark.chain.slice(CHAIN_LENGTH - 1)).toEqual([mark.result]);
});

test('each “now” is the sum so far', () => {
  for (const { mark, state, owner } of marksOf('clock', 'track', 'honing')) {
    const key = ownedKey(owner, mark.name);
    const before = {
      clock: state.clocks.get(key)?.filled,
      track: state.tracks.get(key)?.value,
      honing: state.skills.get(key)?.honing,
    }[mark.kind];
    expect(mark.now ?? 0).toBe((before ?? 0) + (mark.change ?? 0));
  }
});

test('each beat is the one that was due, or else heads for the end', () => {
  for (const { mark, state } of marksOf('beat')) {
    if (mark.type !== 'Climax' && !closesRun(mark)) expect(mark.type).toBe(dueAfter(state.beats.at(-1)));
  }
});
