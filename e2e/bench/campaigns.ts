/** Seeded campaigns of any size, thick with marks and links. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileStem } from '../../shared/pages/paths.ts';
import { forgeMarks, FORGE_PAGES, FORGE_SETTINGS } from './forge.ts';

export const SIZES = {
  S: { entries: 20, words: 1000 },
  L: { entries: 500, words: 2000 },
  XL: { entries: 5000, words: 2000 },
  /** XL with 1,000 notes, which its prose names without brackets. */
  XN: { entries: 5000, words: 2000, named: 1000 },
  /** L and XL playing Starforged, with a map, a deck and a calendar. */
  SL: { entries: 500, words: 2000, isForge: true },
  SXL: { entries: 5000, words: 2000, isForge: true },
  X: { entries: 1, words: 100_000 },
};

interface Measures {
  readonly entries: number;
  readonly words: number;
  readonly named?: number;
  readonly isForge?: boolean;
}

export type Size = keyof typeof SIZES;

const COMMON = 'the of and a to in she was that it he her with for on at by had not but from they into over'.split(' ');
const SYLLABLES = 'ba ren mor tha sil ver dun ash kel or wyn gra ve lo mi ter han ul est ri'.split(' ');
const SKILLS = ['Lockpicking', 'Forgery', 'Sailing', 'Swordplay', 'Haggling', 'Stealth'];

/** The pages of a campaign, by path; what is in them; and a word that about one entry in ten holds. */
export function makeCampaign(size: Size | Measures, seed: number) {
  const { entries, words, named, isForge }: Measures = typeof size === 'string' ? SIZES[size] : size;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const pick = <Item>(items: readonly Item[]) => items[upTo(items.length) - 1]!;
  const coin = (syllables: number) => Array.from({ length: syllables }, () => pick(SYLLABLES)).join('');
  const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
  const names = (count: number) => [
    ...new Set(Array.from({ length: count }, () => `${capital(coin(2))} ${capital(coin(3))}`)),
  ];

  const lexicon = Array.from({ length: 12_000 }, () => coin(1 + upTo(2)));
  const word = () => (random() < 0.45 ? pick(COMMON) : lexicon[Math.floor(random() ** 3 * lexicon.length)]!);
  const phrase = (count: number) => capital(Array.from({ length: count }, word).join(' '));
  const [characters, notes, tables] = [names(4), names(named ?? 10 + entries / 10), names(5 + entries / 5)];
  let clock = Date.UTC(2020, 0, 1);
  const stamped = (line: string) => `${line} <!-- ${new Date((clock += 60_000 + upTo(9999))).toISOString()} -->`;

  const facts: string[] = [];
  const threads: string[] = [];
  const comeAndGo = (open: string[], most: number, made: string, ended: string, text: string) => {
    if (open.length >= most) return `> **${ended}:** ${open.splice(upTo(open.length) - 1, 1)}`;
    open.push(text);
    return `> **${made}:** ${text}`;
  };
  const inTheForge = forgeMarks(upTo, phrase, characters);
  const marks = (): string[] => {
    const skill = `[[${pick(characters)}]]: ${pick(SKILLS)}`;
    const chance = random();
    if (isForge && chance < 0.35) return inTheForge();
    if (chance < 0.35) return [`> **Oracle:** ${phrase(5)}? (4d6, likely: ${upTo(3)} 4 5 6) → **Yes**`];
    if (chance < 0.5) return [`> **Oracle:** ${phrase(5)}? (d100, unlikely +10: 37 = 47) → **Yes, but**`];
    if (chance < 0.72) {
      const [first, second, challenge, die] = [upTo(6) + 1, upTo(5), upTo(10), upTo(4)];
      return [
        `> **Check:** ${skill} (Novice 2d12, smoke +2, needs 16: ${first} ${second} = ${first + second}) → **Failure**`,
        `> **XP:** ${skill} (challenge ${challenge} × d4: ${die}) → **+${challenge * die}**`,
      ];
    }
    if (chance < 0.82) return [`> **Track:** [[${pick(characters)}]]: Coin → **${pick(['+3', '−2'])}**`];
    if (chance < 0.96)
      return [comeAndGo(facts, 300, 'Fact', 'Fact ends', `[[${pick([...characters, ...notes])}]]: ${phrase(4)}`)];
    return [comeAndGo(threads, 8, 'Thread', 'Thread ends', phrase(4))];
  };

  const sentence = () => {
    const extra = random();
    const tail =
      extra < 0.15
        ? `[[${pick(extra < 0.08 ? characters : notes)}]]`
        : extra < 0.17
          ? '[7](#roll "2d6: 4 3")'
          : extra < 0.22
            ? `*${word()}*`
            : named && extra < 0.5
              ? pick(notes)
              : word();
    return `${phrase(11)} ${tail}.`;
  };
  const sought = 'lanternfish';
  const entry = () => {
    const blocks: string[] = [];
    for (let written = 0, paragraph = 0; written < words; paragraph++) {
      const beat = paragraph / 8;
      if (Number.isInteger(beat))
        blocks.push(stamped(`## ${beat % 6 === 0 ? 'Hook (action)' : beat % 2 ? 'Info' : 'Action'}: ${phrase(3)}`));
      else if (random() < 0.8) blocks.push(...marks().map(stamped));
      const sentences = Array.from({ length: 2 + upTo(5) }, sentence);
      blocks.push(sentences.join(' ') + (random() < 0.004 ? ` A ${sought} rose.` : ''));
      written += sentences.length * 12;
    }
    return `${blocks.join('\n\n')}\n\n`;
  };

  const pages = new Map(isForge ? FORGE_PAGES : []);
  const settings = `sortes: 1\n${isForge ? FORGE_SETTINGS : ''}`;
  pages.set('campaign.md', `---\n${settings}---\n\n${sentence()}\n\n> **Theme:** Debts come due\n`);
  for (const name of characters) {
    pages.set(
      `characters/${name}.md`,
      [sentence(), ...SKILLS.map((skill) => `> **Skill:** ${skill} → **Novice**`)].join('\n\n'),
    );
  }
  for (const name of notes)
    pages.set(`notes/${name}.md`, sentence() + (name === notes[0] ? ` A ${sought} swims by.` : ''));
  for (const name of tables)
    pages.set(`tables/${name}.md`, Array.from({ length: 20 }, () => `- ${phrase(3)}`).join('\n'));
  for (let number = 1; number <= entries; number++)
    pages.set(`journal/${String(number).padStart(3, '0')} ${phrase(3)}.md`, entry());
  const journal = entriesOf(pages).map(([path, text]) => ({
    title: fileStem(path).replace(/^\d+ /, ''),
    firstBeat: /: ([\w ]+) <!--/.exec(text)![1]!,
  }));
  return { pages, sought, characters, notes, tables, journal };
}

export function writePages(folder: string, pages: ReadonlyMap<string, string | Uint8Array>): void {
  for (const [path, text] of pages) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export const entriesOf = (pages: ReadonlyMap<string, string>) =>
  [...pages].filter(([path]) => path.startsWith('journal/'));
