/** What set-up gathers, and how it gets onto the pages. */
import type { Mark } from '#shared/game/systems.ts';
import { tidy } from '#shared/marks/words.ts';
import { FIRST_ENTRY, FRONT_PAGE } from '#shared/pages/paths.ts';
import type { Sort } from '#shared/systems/facts/fact.ts';
import { factMark } from '#shared/systems/facts/stated.ts';
import type { Needs } from '../../../core/core.ts';
import type { Addition, Additions } from '../../../core/preset.ts';

/** A paragraph, and Facts and Themes one to a line, each with its value in brackets if it has one. */
export interface Sketch {
  about: string;
  facts: string;
  themes: string;
}

export interface Beginning {
  name: string;
  character: Sketch;
  world: Sketch;
  opening: Sketch;
  /** The answer to each field that a feature adds, by its key. */
  [key: string]: string | Sketch;
}

export const answerTo = (key: string, beginning: Beginning): string => (beginning[key] as string | undefined) ?? '';

const emptySketch = (): Sketch => ({ about: '', facts: '', themes: '' });

export function emptyBeginning(): Beginning {
  return { name: '', character: emptySketch(), world: emptySketch(), opening: emptySketch() };
}

export const isSketched = (sketch: Sketch): boolean => Object.values(sketch).some((text: string) => text.trim());

/** What the fields that every campaign has come to. */
export function additionsOf({ features }: Needs<'features'>, beginning: Beginning): Additions {
  const character = additionOf(beginning.character);
  const fields = features.setUpFields.flatMap((field) => field.marks(answerTo(field.key, beginning)));
  return {
    character: { ...character, marks: [...character.marks, ...fields] },
    world: additionOf(beginning.world),
    opening: additionOf(beginning.opening),
  };
}

export const hasCharacter = ({ character }: Additions): boolean =>
  Boolean(character?.words?.trim() || character?.marks?.length);

/** Writes on the world's page and on the character's, which is at `path`, and opens the first entry after the kicker. */
export async function begin(
  core: Needs<'arranger' | 'journal' | 'ledger' | 'pen' | 'store'>,
  path: string | undefined,
  additions: readonly Additions[],
): Promise<void> {
  const { arranger, journal, ledger } = core;
  const on = (page: keyof Additions): Addition[] => additions.flatMap((each) => each[page] ?? []);
  if (path) await add(core, path, on('character'), ledger.directory.at(path)?.link);
  await add(core, FRONT_PAGE, on('world'));
  const entry = ledger.latestEntry?.path ?? (await arranger.create('entry', FIRST_ENTRY));
  await add(core, entry, on('opening'));
  await journal.open(entry, 'end');
}

async function add(
  { pen, store }: Needs<'pen' | 'store'>,
  path: string,
  additions: readonly Addition[],
  owner?: string,
): Promise<void> {
  const page = await store.load(path);
  const { doc } = page.state;
  const words = additions.flatMap((each) => each.words?.trim() || []).join('\n\n');
  const lead =
    doc.length === 0 ? '' : '\n\n'.slice(/\n{0,2}$/.exec(doc.sliceString(Math.max(0, doc.length - 2)))?.[0].length);
  if (words) page.dispatch({ changes: { from: doc.length, insert: `${lead}${words}\n\n` } });
  const marks = additions.flatMap((each) => each.marks ?? []);
  await pen.append(path, owner ? marks.map((mark) => ({ ...mark, owner })) : marks);
}

function additionOf({ about, facts, themes }: Sketch): Required<Addition> {
  const read = (sort: Sort, lines: string): Mark[] =>
    lines.split('\n').flatMap((line) => {
      const [, name = '', value = '1'] = /^(?:[-*•] )?(.*?)(?:\(([1-9]\d{0,5})\))?$/.exec(tidy(line)) ?? [];
      return name.trim() ? factMark(null, name.trim(), Number(value), sort) : [];
    });
  return { words: about, marks: [...read('Fact', facts), ...read('Theme', themes)] };
}
