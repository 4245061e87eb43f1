/** What the text of an outcome lets a player do next. The books leave each to the player, so none is done unasked. */
import type { Dice } from '../../dice/roll.ts';
import { capitalised } from '../../marks/words.ts';
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { signed } from '../../text/figures.ts';
import { conditionMarks } from '../sheets/changes.ts';
import { faceAfter } from '../threads/clock.ts';
import { cardsAtHand } from './cards.ts';
import { helpsWith } from './fit.ts';
import { carriedFollowUps } from './follow-carried.ts';
import { linksIn, type RuleLink } from './links.ts';
import { EXPERIENCE, hasImpact, impactMarks, meterMarks, meterRows, MOMENTUM } from './meters.ts';
import { outcomeText, withoutMarkup } from './outcome.ts';
import type { IronMark, IronPlay } from './play.ts';
import { threadFollowUps } from './follow-threads.ts';
import type { BookMove, Result, Rulebook, Way } from './rulebook.ts';

/** A move that has been made, and the game just after all that it has brought about so far. */
export interface Made {
  readonly rulebook: Rulebook;
  readonly move: BookMove;
  readonly play: IronPlay;
  readonly who: Owner | null;
  /** Absent for a move with no roll. */
  readonly result?: Result;
  readonly isMatch: boolean;
  /** The stat, meter or thread that was rolled. */
  readonly chosen?: string;
  readonly brought: readonly IronMark[];
}

export type FollowUp = { readonly title: string; readonly isDone: boolean } & (
  | {
      /** None where it would change nothing, as with a meter at its top. */
      marks(dice: Dice): IronMark[];
      readonly needsDice?: true;
    }
  | { readonly link: RuleLink }
  /** The sort of a thread to open. */
  | { readonly opens: string }
);

const plain = (markdown: string): string =>
  withoutMarkup(markdown)
    .replace(/[−–](?=\d)/g, '-')
    .toLowerCase();

export function followUpsOf(made: Made): FollowUp[] {
  const own = outcomeText(made);
  const recoveries = recoveriesIn(made, own);
  const texts = recoveries.length > 0 ? [] : [own, ...made.brought.flatMap(tableResult)];
  const all = [
    ...recoveries.flatMap((markdown) => sheetChanges(made, thatApplies(made, plain(markdown)), 2)),
    ...texts.flatMap((markdown, index) => {
      const text = thatApplies(made, plain(markdown));
      return [
        ...threadFollowUps(made, text, index === 0),
        ...sheetChanges(made, text),
        ...(index === 0 ? [] : prices(made, text)),
        ...clockTicks(made, text),
        ...carriedFollowUps(made, text),
        ...(index === 0 ? assetGains(made) : []),
        ...onwardLinks(made, markdown, index === 0),
      ];
    }),
    ...afterLosses(made),
  ];
  return all.filter(({ title }, index) => all.findIndex((other) => other.title === title) === index);
}

/** A sojourn gives the strong hits of the moves that it names, with no more rolls. */
function recoveriesIn({ rulebook }: Made, markdown: string): string[] {
  if (!/Instead of rolling, assume an automatic strong hit/.test(markdown)) return [];
  return linksIn(markdown).flatMap((link) => {
    const text = rulebook.moves.find(({ name }) => name === link.name)?.outcomes?.['Strong hit'] ?? '';
    const isMore = /as you sojourn, take \+1 more/.test(plain(text));
    return isMore ? text.replace(/\+(\d)/g, (_, by: string) => `+${Number(by) + 1}`) : text;
  });
}

/** An impact is cleared before its meter can rise, and marked after its meter has fallen. */
function sheetChanges(made: Made, text: string, times = 1): FollowUp[] {
  const impacts = impactChanges(made, text);
  const isClearing = ({ title }: FollowUp): boolean => title.startsWith('Clear');
  return [
    ...impacts.filter(isClearing),
    ...meterChanges(made, text, times),
    ...impacts.filter((each) => !isClearing(each)),
  ];
}

/** The text less what is about later moves or someone else, and with one side of “If you are wounded … Otherwise …”. */
function thatApplies({ play, who, result, brought }: Made, text: string): string {
  const had = (impact: string): boolean =>
    hasImpact(play, who, impact) || brought.some((mark) => mark.kind === 'fact ends' && sameName(mark.name, impact));
  return (result ? text.replace(/\+\d momentum on a hit/g, '') : text)
    .replace(/at least \+\d \w+|\+\d health for a mechanical/g, '')
    .replace('a suffer move (-2), or two suffer moves (-1)', 'a suffer move (-1) twice')
    .replace(
      /(if you[^.]{0,50} are (\w+), clear the impact[^.]*\.) otherwise,([^.]*\.)/g,
      (_, so: string, impact: string, otherwise: string) => (had(impact) ? so : otherwise),
    );
}

/** A table that the move led to has more to say, such as “Mark progress and Reveal a Danger”. */
function tableResult(mark: IronMark): string[] {
  return 'throws' in mark && mark.throws[0]?.table ? [mark.result] : [];
}

/** It is done once the meter has moved this way as many `times` as the text allows. */
function change(
  { play, brought }: Made,
  owner: Owner | null,
  name: string,
  by: number,
  { why, times = 1 }: { why?: string; times?: number } = {},
): FollowUp {
  const isThis = (mark: IronMark): boolean =>
    mark.kind === 'track' && mark.reason === why && sameName(mark.name, name) && mark.change * by > 0;
  return {
    title: `${name} ${signed(by)}${why ? ` (${why})` : ''}`,
    isDone: brought.filter(isThis).length >= times,
    marks: () => meterMarks(play, owner, name, { by, reason: why }),
  };
}

/** The moves whose amount, in brackets after them, is a loss. */
const LOSSES: Readonly<Record<string, string>> = {
  'lose momentum': MOMENTUM.name,
  'sacrifice resources': 'Supply',
  'endure harm': 'Health',
  'endure stress': 'Spirit',
};

/** The most points that Repair can give. */
const REPAIR_POINTS = 8;

/** How often a text lets one meter be changed. */
function timesAllowed(text: string, word: string, by: number): number {
  const said = text.split(new RegExp(`[${by > 0 ? '+' : '-'}]\\d ${word}`)).length - 1;
  if (/repair points/.test(text) && word === 'integrity') return REPAIR_POINTS;
  if (/up to two boasts/.test(text) && word === 'momentum') return 3;
  return /\) twice|momentum for each/.test(text) && by < 0 ? 2 : /choose two/.test(text) ? Math.max(1, said) : 1;
}

function meterChanges(made: Made, text: string, least: number): FollowUp[] {
  const { rulebook, play, who, chosen } = made;
  const meters = [...rulebook.meters.map(({ name }) => name), MOMENTUM.name];
  const controls = cardsAtHand(play, who).flatMap(({ held, asset }) =>
    (asset?.controls ?? []).filter(({ kind }) => kind === 'track').map((control) => ({ ...control, held })),
  );
  /** In a move for a companion or a vehicle, “health” is that one's. */
  const changesOf = (word: string, by: number): FollowUp[] => {
    const times = Math.max(least, timesAllowed(text, word, by));
    const named = controls.filter(({ label }) => label === word);
    const isForCard = made.move.ways.some((way) => way.type === 'control' && way.key === word);
    const own = isForCard ? undefined : meters.find((name) => sameName(name, word));
    const onCard = ({ held, name }: (typeof named)[number]): FollowUp => change(made, held.owner, name, by, { times });
    const companions = text.includes(`${word} for you and any companions`) ? named : [];
    if (own) return [change(made, who, own, by, { times }), ...companions.map(onCard)];
    const rolled = named.filter(({ name }) => name === chosen);
    return (rolled.length > 0 ? rolled : named).map(onCard);
  };
  const AMOUNTS = new RegExp(
    [
      String.raw`(?<![\w-])(?<by>[+-]\d) (?<meter>\w+)(?<more> for a \w+ \w+, -2 for a \w+ \w+, or -3)?`,
      String.raw`(?<loss>${Object.keys(LOSSES).join('|')}|suffer move) \(-?(?<lost>\d)`,
      String.raw`take (?<experience>\d) experience(?! for)`,
      String.raw`(?<spent>\d) experience to (?:add|upgrade)`,
    ].join('|'),
    'g',
  );
  return [...text.matchAll(AMOUNTS)].flatMap(
    ({ groups: { by, meter, more, loss = '', lost, experience, spent } = {} }) => {
      if (meter) return (more ? [-1, -2, -3] : [Number(by)]).flatMap((each) => changesOf(meter, each));
      if (experience || spent) return change(made, who, EXPERIENCE, experience ? Number(experience) : -Number(spent));
      return (LOSSES[loss] ? [LOSSES[loss]] : meters).map((name) =>
        change(made, who, name, -Number(lost), { times: timesAllowed(text, name, -1) }),
      );
    },
  );
}

/** The rows of Pay the Price that are a loss, whose size is the player's to say. */
const PRICES: readonly (readonly [meter: string, says: RegExp])[] = [
  ['health', /you are harmed|it is harmful/],
  ['spirit', /you are stressed|it is stressful/],
  ['supply', /wastes? resources/],
  ['momentum', /at a disadvantage/],
  ['integrity', /vehicle suffers damage/],
];

function prices(made: Made, text: string): FollowUp[] {
  const losses = PRICES.flatMap(([meter, says]) => (says.test(text) ? [1, 2, 3].map((by) => `-${by} ${meter}`) : []));
  return meterChanges(made, losses.join(', '), 1);
}

/** A loss that has been taken can be resisted with a move of its own, and the last of the supply leaves an impact. */
function afterLosses(made: Made): FollowUp[] {
  const { rulebook, move, play, who, brought } = made;
  const lost = brought.flatMap((mark) => (mark.kind === 'track' && mark.change < 0 ? mark.name.toLowerCase() : []));
  const resists = (way: Way): boolean =>
    way.type === 'control'
      ? lost.some((name) => name.endsWith(` ${way.key}`))
      : way.type === 'highest' && way.names.some((name) => lost.includes(name.toLowerCase()));
  const moves = rulebook.moves.filter((each) => each !== move && /^Suffer/.test(each.group) && each.ways.some(resists));
  const isExhausted = lost.includes('supply') && meterRows(play, who, 'Supply')[0]?.value === 0;
  return [
    ...moves.map(({ name }): FollowUp => ({ title: name, isDone: false, link: { to: 'move', name } })),
    ...(isExhausted ? impactChanges(made, 'mark unprepared') : []),
  ];
}

/** The tick box of this name on the card that was rolled, or else on a card that has it ticked. */
function boxOnCard({ play, who, chosen }: Made, label: string): { owner: Owner | null; name: string } | undefined {
  return cardsAtHand(play, who).flatMap(({ held: { owner }, asset }) => {
    const box = asset?.controls.find((each) => each.isImpact && sameName(each.label, label));
    const isRolled = asset?.controls.some(({ name }) => name === chosen);
    return box && (isRolled || hasImpact(play, owner, box.name)) ? { owner, name: box.name } : [];
  })[0];
}

function impactChanges(made: Made, text: string): FollowUp[] {
  const { rulebook, play, who, brought } = made;
  const atZero = /(?:health|spirit|integrity) is 0|at 0 (?:health|spirit)/.test(text);
  return rulebook.impacts.flatMap(({ name }) => {
    const word = name.toLowerCase().replace(/[^\p{L} ]/gu, '.');
    const says = (pattern: string): boolean => new RegExp(pattern, 'u').test(text);
    const box = boxOnCard(made, name);
    const isDone = (kind: string): boolean =>
      brought.some(
        (mark) =>
          mark.kind === kind && 'name' in mark && ` ${mark.name}`.toLowerCase().endsWith(` ${name.toLowerCase()}`),
      );
    const has = hasImpact(play, who, name) || (!!box && hasImpact(play, box.owner, box.name));
    const clears = says(`${word}[^.]{0,30}\\bclear|\\bclear (?:an? |the )?${word}`) && (has || isDone('fact ends'));
    const gains = says(`(?:\\bmark|\\bnow)(?: the vehicle as)?(?: \\p{L}+ or)? ${word}`) && (!has || isDone('fact'));
    if (!clears && !(gains && (!atZero || isSpent(play, who, text)))) return [];
    return {
      title: `${clears ? 'Clear' : 'Mark'} ${word}`,
      isDone: isDone(clears ? 'fact ends' : 'fact'),
      marks: () => [
        ...impactMarks(play, who, name, !clears),
        ...(box ? conditionMarks(play, box.owner, box.name, !clears) : []),
      ],
    };
  });
}

/** Whether the meter that a text asks about is at 0. */
function isSpent({ state }: IronPlay, who: Owner | null, text: string): boolean {
  const [, one, other] = /(\w+) is 0|at 0 (\w+)/.exec(text) ?? [];
  const isMeant = (name: string): boolean => name.toLowerCase().endsWith(one ?? other ?? '');
  return [...state.tracks.values()].some(
    ({ owner, name, value }) => owner?.path === who?.path && isMeant(name) && value <= 0,
  );
}

const TENSION = 'Tension';

function clockTicks({ play, brought }: Made, text: string): FollowUp[] {
  if (/activate a 4-segment tension clock/.test(text)) {
    const isDone = brought.some(({ kind }) => kind === 'clock');
    return [
      { title: 'Start a tension clock', isDone, marks: () => [{ kind: 'clock', name: TENSION, now: 0, segments: 4 }] },
    ];
  }
  const clocks = [...play.state.clocks.values()];
  const clock = clocks.find(({ name }) => name === TENSION) ?? clocks.at(-1);
  const by = /fill two segments/.test(text) ? 2 : Number(/fill a clock segment/.test(text));
  if (!clock || by === 0) return [];
  const mark = {
    kind: 'clock',
    owner: clock.owner?.link,
    name: clock.name,
    segments: clock.segments,
    change: by,
  } as const;
  const now = faceAfter(clock, mark).filled;
  return [
    {
      title: `${clock.name} ${signed(by)}`,
      isDone: brought.some(({ kind }) => kind === 'clock'),
      marks: () => (now === clock.filled ? [] : [{ ...mark, now, change: now - clock.filled }]),
    },
  ];
}

/** “Take +1 momentum on a hit”, which so many abilities say, and any “if you Clash,” before it. */
const ASSET_GAIN = /(?:if you ([^,.;]+), )?take \+(\d) momentum on a (strong )?hit(?! with)/;

function assetGains(made: Made): FollowUp[] {
  const { play, who, move, result } = made;
  if (!result || result === 'Miss') return [];
  return helpsWith(play, who, move).flatMap(({ card, ability }) => {
    const [, onlyIf, by, strong] = ASSET_GAIN.exec(plain(ability.text)) ?? [];
    const isForOther = made.rulebook.moves.some(({ name }) => name !== move.name && sameName(name, onlyIf ?? ''));
    return by && !isForOther && (!strong || result === 'Strong hit')
      ? change(made, who, MOMENTUM.name, Number(by), { why: card.held.name })
      : [];
  });
}

/** A move that only rolls a table, such as Pay the Price, is rolled at once. */
function onwardLinks({ rulebook, move, chosen = '', brought }: Made, text: string, isLinked: boolean): FollowUp[] {
  const named = rulebook.moves.filter(({ name, from }) => !from && text.includes(name));
  const links = isLinked ? linksIn(text) : named.map(({ name }): RuleLink => ({ to: 'move', name }));
  const column = links.find(({ name }) => name === `${move.name}: ${capitalised(chosen)}`);
  return links.flatMap((link): FollowUp[] => {
    const next = link.to === 'move' ? rulebook.moves.find(({ name }) => name === link.name) : undefined;
    const isLoss = next?.roll === 'none' && next.name.toLowerCase() in LOSSES;
    const isOtherColumn = column && link !== column && link.name.startsWith(`${move.name}: `);
    if (isLoss || isOtherColumn || next === move || link.name === 'Ask the Oracle') return [];
    const table =
      next?.roll === 'none'
        ? linksIn(next.text).find(({ to, name }) => to === 'table' && name === next.name)
        : undefined;
    const onward = table ?? link;
    const isDone = brought.some((mark) => 'throws' in mark && sameName(mark.throws[0]?.table ?? '', onward.name));
    return [{ title: onward.to === 'table' ? `Roll ${onward.name}` : onward.name, isDone, link: onward }];
  });
}
