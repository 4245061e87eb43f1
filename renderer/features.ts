import beats from './game/beats/index.ts';
import cards from './game/cards/index.ts';
import calendar from './game/calendar/index.ts';
import characters from './game/characters/index.ts';
import dice from './game/dice/index.ts';
import diceless from './game/diceless/index.ts';
import editor from './writing/editor/index.ts';
import facts from './game/facts/index.ts';
import games from './game/games/index.ts';
import history from './writing/history/index.ts';
import ironsworn from './game/ironsworn/index.ts';
import links from './writing/links/index.ts';
import lists from './game/lists/index.ts';
import maps from './game/maps/index.ts';
import markdown from './writing/markdown/index.ts';
import moves from './game/moves/index.ts';
import notes from './game/notes/index.ts';
import odds from './game/odds/index.ts';
import oracle from './game/oracle/index.ts';
import pages from './writing/pages/index.ts';
import party from './game/party/index.ts';
import problems from './writing/problems/index.ts';
import reading from './writing/reading/index.ts';
import search from './writing/search/index.ts';
import settings from './shell/settings/index.ts';
import shell from './shell/index.ts';
import sheets from './game/sheets/index.ts';
import skills from './game/skills/index.ts';
import story from './game/story/index.ts';
import tables from './game/tables/index.ts';
import threads from './game/threads/index.ts';
import transfer from './writing/transfer/index.ts';

/** Every feature, in the order that its commands are listed. */
export const FEATURES = [
  oracle,
  characters,
  skills,
  sheets,
  party,
  dice,
  tables,
  cards,
  facts,
  beats,
  threads,
  ironsworn,
  calendar,
  story,
  lists,
  diceless,
  pages,
  notes,
  maps,
  games,
  moves,
  editor,
  markdown,
  links,
  search,
  history,
  reading,
  problems,
  odds,
  transfer,
  settings,
  shell,
];
