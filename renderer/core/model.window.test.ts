/** Random evenings on the whole renderer. What the window shows is checked against the text, folded afresh. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printMark, scanPage } from '#shared/game/marks.ts';
import { ledgerOf } from '#shared/testing/campaigns.ts';
import { openRig, type Rig } from './testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const ILSE = [
  '> **Skill:** Riding (starts with 0 XP) → **Novice**',
  '> **Stat:** Wits → **1**',
  '> **Track:** Health (now 50 of 50) → **+50**',
  '> **Clock:** Tide (100 segments)',
].join('\n\n');
const OPENING = ['> **Fact:** Fog (2)', 'She rides out.', '> **Fact:** Rain', 'The road bends.'].join('\n\n');
const NAMES = ['Fog', 'Rain', 'Hunted', 'Armed', 'Lame'];
const TIERS = ['Novice', 'Apprentice', 'Journeyman', 'Expert', 'Master'];
/** The chance of a Yes at each step, and of a success at each tier, from the rules' own counts. */
const STEP_CHANCES = { 'Very likely': 83, Likely: 64, Even: 50, Unlikely: 35, 'Very unlikely': 16 };
const TIER_CHANCES = { Novice: 46, Apprentice: 45, Journeyman: 44, Expert: 42, Master: 38 };

const textOf = (rig: Rig) => rig.core.journal.view.state.doc.toString();
const cursorOf = (rig: Rig) => rig.core.journal.view.state.selection.main.head;
const linesOf = (text) => scanPage(text).marks.map(({ mark }) => printMark(mark));
const oneOf = (all, pick) => all[pick % all.length];

/** The game as it stands at the end of `text`. */
function folded(text) {
  const { facts, skills, stats, tracks, clocks } = ledgerOf({ 'characters/Ilse.md': ILSE, [NIGHT]: text }).latest();
  const only = (things) => [...things.values()][0];
  return {
    facts: Object.fromEntries([...facts.values()].map(({ name, value }) => [name, value])),
    tier: only(skills).tier,
    wits: only(stats).value,
    health: only(tracks).value,
    tide: only(clocks).filled,
  };
}

/** The game as the side panel draws it. */
function shown(rig: Rig) {
  const rows = [...rig.part('Facts').querySelectorAll('li')];
  const figure = (text) => Number(/\d+/.exec(text ?? '1')![0]);
  return {
    facts: Object.fromEntries(
      rows.map((row) => [row.querySelector('.name')!.textContent, figure(row.querySelector('.value')?.textContent)]),
    ),
    tier: TIERS.find((tier) => rig.read('Skills').includes(tier)),
    wits: figure(rig.read('Stats')),
    health: figure(rig.read('Tracks')),
    tide: figure(rig.read('Threads')),
  };
}

/** The panel shows the end of the entry, or says that it shows the cursor's place and does. */
function expectPanelTrue(rig: Rig) {
  const text = textOf(rig);
  const seen = shown(rig);
  if (!rig.read('The campaign').includes('As of')) return expect(seen).toEqual(folded(text));
  // The cursor's place is before the next mark, or after those that follow it with no prose between.
  const [, paragraph, run] = /^(.*(?:\n(?!> ).*)*)((?:\n+> .*)*)/.exec(text.slice(cursorOf(rig)))!;
  const above = text.slice(0, cursorOf(rig)) + paragraph;
  const places = [above, above + run];
  expect(places.map(folded)).toContainEqual(seen);
}

/** Runs a change from the panel: it follows every mark, does just what `expected` says, and the next words are kept. */
async function change(rig: Rig, act, expected) {
  const before = textOf(rig);
  const isFinished = /\.$/.test(before.slice(0, cursorOf(rig))) && /^(\n|$)/.test(before.slice(cursorOf(rig)));
  await act();
  // A click on a track or a clock may take the place of the click before it.
  const [was, now] = [linesOf(before), linesOf(textOf(rig))];
  const isRun = now.length === was.length && /^> \*\*(Track|Clock):/.test(now.at(-1)!);
  expect(now.slice(0, -1)).toEqual(isRun ? was.slice(0, -1) : was);
  expect(folded(textOf(rig))).toEqual({ ...folded(before), ...expected(folded(before)) });
  expect(shown(rig)).toEqual(folded(textOf(rig)));
  expect(rig.core.journal.view.hasFocus).toBe(true);
  if (isFinished) expect(linesOf(textOf(rig).slice(cursorOf(rig)))).toEqual([]);
}

/** Runs a roll, and gives its mark with the game as it stands just above that. */
function rolled(rig: Rig, act) {
  const before = linesOf(textOf(rig));
  act();
  const text = textOf(rig);
  const { line, mark } = scanPage(text).marks.find(({ mark }) => !before.includes(printMark(mark)))!;
  return {
    mark,
    above: folded(
      text
        .split('\n')
        .slice(0, line - 1)
        .join('\n'),
    ),
  };
}

function toEndOfLine(rig: Rig) {
  rig.moveTo(rig.core.journal.view.state.doc.lineAt(cursorOf(rig)).to);
}

async function fromMenu(rig: Rig, button, item, ...fields) {
  rig.click(button, 'The campaign');
  await rig.choose(item);
  if (fields.length > 0) rig.fill(...fields);
  if (rig.core.stage.openForm) rig.press('Enter');
}

/** A Fact that the panel shows and that still stands at the end. */
const lasting = (rig: Rig, pick) =>
  oneOf(
    Object.keys(shown(rig).facts).filter((name) => name in folded(textOf(rig)).facts),
    pick,
  );

const ACTS = {
  write: (rig, pick) => rig.type(oneOf([' On.', ' and so', '\n', '\n\nThen', ' Why?'], pick)),
  moveUp: (rig, pick) => rig.moveTo(pick % (textOf(rig).length + 1)),
  moveToLineEnd(rig, pick) {
    const { doc } = rig.core.journal.view.state;
    rig.moveTo(doc.line(1 + (pick % doc.lines)).to);
  },
  moveToEnd: (rig) => rig.moveTo(textOf(rig).length),
  undo: (rig) => rig.press('Mod-z'),
  redo: (rig) => rig.core.commands.run('redo'),

  hurt: (rig) =>
    change(
      rig,
      () => rig.click('One less Health'),
      ({ health }) => ({ health: health - 1 }),
    ),
  tick: (rig) =>
    change(
      rig,
      () => rig.click('Tick Tide'),
      ({ tide }) => ({ tide: tide + 1 }),
    ),
  setStat: (rig, pick) =>
    change(
      rig,
      () => fromMenu(rig, /^Wits/, 'Change…', 'Value', pick % 4),
      () => ({ wits: pick % 4 }),
    ),
  promote(rig, pick) {
    const tier = oneOf(
      TIERS.filter((each) => each !== folded(textOf(rig)).tier),
      pick,
    );
    const act = async () => {
      rig.click('Riding');
      await rig.choose('Promote or demote…');
      rig.click(new RegExp(`^${tier}`));
      rig.press('Enter');
    };
    return change(rig, act, () => ({ tier }));
  },
  addFact(rig, pick) {
    const name = oneOf(
      NAMES.filter((each) => !(each in folded(textOf(rig)).facts)),
      pick,
    );
    const act = () => {
      rig.press('Mod-Shift-a');
      rig.type(`${name}\n`);
    };
    return name && change(rig, act, ({ facts }) => ({ facts: { ...facts, [name]: 1 } }));
  },
  raiseFact(rig, pick) {
    const name = lasting(rig, pick);
    const value = (folded(textOf(rig)).facts[name] % 3) + 1;
    const act = () => fromMenu(rig, `Menu of ${name}`, 'Change from now on…', 'Value', value);
    return name && change(rig, act, ({ facts }) => ({ facts: { ...facts, [name]: value } }));
  },
  endFact(rig, pick) {
    const name = lasting(rig, pick);
    const without = ({ facts: { [name]: _, ...facts } }) => ({ facts });
    return name && change(rig, () => fromMenu(rig, `Menu of ${name}`, 'End'), without);
  },

  async editMark(rig, pick) {
    const found = oneOf(scanPage(textOf(rig)).marks, pick);
    if (!found) return;
    rig.moveTo(rig.core.journal.view.state.doc.line(found.line).to);
    rig.press('Mod-m');
    if (found.mark.kind !== 'fact') return rig.choose('Delete');
    await rig.choose('Edit…');
    rig.fill('Value', (found.mark.value % 3) + 1);
    rig.press('Enter');
  },

  /** Weighs what the panel lists, and rolls the last face that the button calls a Yes or the first that it calls a No. */
  ask(rig, pick) {
    toEndOfLine(rig);
    rig.type(' So. Will she?');
    expectPanelTrue(rig);
    const seen = shown(rig);
    const weighed = Object.entries(seen.facts)
      .slice(0, 2)
      .map(([name, value], at) => ({ name, value, sign: (pick >> at) % 2 ? 1 : -1 }));
    if (weighed.length === 0) return;
    for (const { name, sign } of weighed) {
      if (sign > 0) rig.click(new RegExp(`^${name}`), 'Facts');
      else rig.type(` -${name} `);
    }
    const [step, base] = oneOf(Object.entries(STEP_CHANCES), pick);
    const lean = weighed.reduce((sum, { value, sign }) => sum + 10 * value * sign, 0);
    const chance = Math.min(100, Math.max(0, base + lean));
    const face = Math.min(99, Math.max(0, chance - ((pick >> 2) % 2)));
    rig.dice(face || 100);
    const { mark, above } = rolled(rig, () => rig.click(`${step} ${chance}%`, 'Ask the oracle'));
    expect(mark.answer.startsWith('Yes')).toBe(face < chance);
    expect(above).toEqual(seen);
  },

  check(rig, pick) {
    if (pick % 2) rig.press('Mod-j');
    else rig.click('Roll Riding');
    expectPanelTrue(rig);
    const seen = shown(rig);
    expect(document.querySelector('[data-form]')!.textContent).toContain(`${TIER_CHANCES[seen.tier]}%`);
    rig.dice(2, 2);
    const { mark, above } = rolled(rig, () => rig.press('Enter'));
    expect(mark.tier).toBe(seen.tier);
    expect(above).toEqual(seen);
  },
};

test('whatever is typed, rolled, changed, edited and undone, the panel, the chance and the roll agree', async () => {
  const anyAct = fc.constantFrom(...Object.keys(ACTS), 'write', 'write', 'ask', 'ask');
  const anyEvening = fc.array(fc.tuple(anyAct, fc.noBias(fc.nat(9999))), { maxLength: 30, size: 'max' });
  const core = async (evening) => {
    const rig = await openRig({ 'characters/Ilse.md': ILSE, [NIGHT]: OPENING });
    try {
      for (const [act, pick] of evening) {
        await ACTS[act](rig, pick);
        await Promise.resolve();
        expectPanelTrue(rig);
        expect(rig.core.stage.notices.filter(({ isError }) => isError)).toEqual([]);
      }
      expect(await rig.saved()).toBe(textOf(rig));
    } finally {
      await rig.close();
    }
  };
  await fc.assert(fc.asyncProperty(anyEvening, core), { numRuns: 16, endOnFailure: true });
}, 300_000);
