/** What each step of set-up gathers, and what that puts on the pages. */
import type { Mark, State } from '#shared/game/systems.ts';
import { tidy } from '#shared/marks/words.ts';
import { factMark } from '#shared/systems/facts/stated.ts';
import { withoutLinks } from '#shared/systems/ironsworn/links.ts';
import type { Rulebook, Truth } from '#shared/systems/ironsworn/rulebook.ts';
import type { Rank } from '#shared/systems/threads/rank.ts';
import type { Addition } from '../../../core/preset.ts';
import { draftMarks, type Draft } from '../sheet/draft.ts';

export interface Settled {
  /** Which of the book's, from 0. */
  readonly option?: number;
  /** What that option leaves to a further roll. */
  readonly detail?: string;
  /** The player's own words, which count while no option is chosen. */
  readonly own?: string;
}

/** By the name of each truth. */
export type TruthsAnswer = Record<string, Settled>;
/** In the order of the rulebook's stats. */
export type StatsAnswer = number[];
export type AssetsAnswer = Draft[];

export interface VowAnswer {
  name: string;
  rank: Rank;
  /** One to a line. */
  bonds: string;
}

export const BONDS_TRACK = 'Bonds track';

/** For a game whose own truths do not come with Sortes. */
export const QUESTIONS: Readonly<Record<string, string>> = {
  'The Old World': 'What drove your people here?',
  Iron: 'What does it mean to them?',
  Legacies: 'Who was here before?',
  Communities: 'How do people live together?',
  Leaders: 'Who is obeyed?',
  Defense: 'Who fights when trouble comes?',
  Mysticism: 'What can magic do?',
  Religion: 'What is believed?',
  Firstborn: 'What older peoples share the land?',
  Beasts: 'What hunts in the wild?',
  Horrors: 'Do the dead stay dead?',
};

export const isSettled = ({ option, own = '' }: Settled = {}): boolean => option !== undefined || tidy(own) !== '';

/** The book's whole words for a truth. Its quest starter is private, as it may never come to pass. */
function inFull({ summary, text, questStarter }: Truth['options'][number], detail = ''): string[] {
  const parts = [
    text.startsWith(summary) ? '' : summary,
    // What leads up to a further roll goes only with its result.
    detail ? text : text.replace(/\n[^\n]*:\s*$/, ''),
    detail,
    questStarter && `%%Quest starter: ${tidy(questStarter)}%%`,
  ];
  return parts.filter(Boolean).map(withoutLinks);
}

/** Each truth is a Fact, with no full stop if it is one sentence. One from the book is also written out on the page of the world. */
export function truthsOf({ truths }: Rulebook, answer: TruthsAnswer): Addition {
  const names = truths.length > 0 ? truths.map(({ name }) => name) : Object.keys(QUESTIONS);
  const settled = names.flatMap((name, at) => {
    const { option = -1, detail, own = '' } = answer[name] ?? {};
    const chosen = truths[at]?.options[option];
    if (!chosen) return tidy(own) ? { fact: own, words: [] } : [];
    return { fact: withoutLinks(chosen.summary), words: [`## ${name}`, ...inFull(chosen, detail)] };
  });
  return {
    words: settled.flatMap(({ words }) => words).join('\n\n'),
    marks: settled.map(({ fact }) => factMark(null, tidy(fact).replace(/^([^.]*)\.$/, '$1'))),
  };
}

export function statsOf({ stats }: Rulebook, values: StatsAnswer): Addition {
  return { marks: stats.map((name, at) => ({ kind: 'stat', name, value: values[at] ?? 0 })) };
}

export function assetsOf({ assets }: Rulebook, state: State, drafts: AssetsAnswer): Addition {
  const marksOf = (draft: Draft): Mark[] =>
    assets
      .filter(({ name }) => name === draft.name)
      .flatMap((asset) => draftMarks({ games: [], state }, null, asset, draft));
  return { marks: drafts.flatMap(marksOf) };
}

/** Each bond is a Fact, and a tick on the track. */
export function vowOf({ name, rank, bonds }: VowAnswer): Addition {
  const bonded = bonds.split('\n').map(tidy).filter(Boolean);
  const marks: Mark[] = bonded.map((each) => factMark(null, `Bond with ${each}`));
  if (bonded.length > 0) marks.push({ kind: 'progress', name: BONDS_TRACK, change: bonded.length, now: bonded.length });
  if (tidy(name)) marks.push({ kind: 'thread', name: tidy(name), status: 'Open', ranked: { rank, sort: 'vow' } });
  return { marks };
}
