import { gamesNamed, isInPlay, namesGame } from '#shared/engine/in-play.ts';
import type { Page } from '#shared/pages/directory.ts';
import { fileStem, FOLDERS, FRONT_PAGE, LIBRARY, LIBRARY_GAMES } from '#shared/pages/paths.ts';
import type { Needs } from '../../core/core.ts';

type Given = Needs<'arranger' | 'index' | 'journal' | 'ledger' | 'stage' | 'store'>;

export const isShared = ({ path }: Pick<Page, 'path'>): boolean => path.startsWith(LIBRARY);

export function isPlayed({ ledger }: Needs<'ledger'>, page: Page): boolean {
  return isInPlay(page, ledger.summary(FRONT_PAGE).front ?? {});
}

/** Names a game of the library in `campaign.md`, which puts it in play, or takes its name out. */
export async function setPlayed(
  { index, ledger, store }: Given,
  page: Pick<Page, 'path' | 'name' | 'aliases'>,
  played: boolean,
): Promise<void> {
  const front = await store.load(FRONT_PAGE);
  await index.settle();
  const others = gamesNamed(ledger.summary(FRONT_PAGE).front ?? {}).filter((named) => !namesGame(named, page));
  const names = played ? [...others, page.name] : others;
  front.setFrontMatter(['game'], names.length > 1 ? names : names[0]);
  await index.settle();
}

/** Moves a campaign's game to the library. It stays in play here. */
export async function share(core: Given, page: Page): Promise<void> {
  const to = `${LIBRARY_GAMES}/${fileStem(page.path)}.md`;
  if (core.ledger.directory.at(to)) throw new Error('The library has a game of this name. Rename one of them first.');
  const label = 'Moved to the library, where any campaign can play it';
  const moveBack = await core.arranger.apply(label, [{ op: 'move', path: page.path, to }]);
  await setPlayed(core, page, true);
  core.stage.notify(label, { title: 'Undo', run: () => moveBack().then(() => setPlayed(core, page, false)) });
}

/** Gives the campaign its own copy of a library's game, to play and change in its place. Other campaigns keep theirs. */
export async function copyHere(core: Given, page: Page): Promise<void> {
  const path = `${FOLDERS.game}/${fileStem(page.path)}.md`;
  if (core.ledger.directory.at(path))
    throw new Error('This campaign has a game of this name. Rename one of them first.');
  const [read] = await core.index.read([page.path]);
  if (!read) throw new Error(`“${page.name}” cannot be read.`);
  await core.arranger.apply(`Copy “${page.name}”`, [{ op: 'create', path, text: read.text }]);
  await setPlayed(core, page, false);
  await core.journal.open(path);
  core.stage.notify('This campaign now plays its own copy.');
}
