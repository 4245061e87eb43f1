import beats from './beats/index.ts';
import type { Feature } from './campaign/feature.ts';
import type { Play } from './campaign/play.ts';
import characters from './characters/index.ts';
import dice from './dice/index.ts';
import diceless from './diceless/index.ts';
import editor from './editor/index.ts';
import facts from './facts/index.ts';
import history from './history/index.ts';
import links from './links/index.ts';
import markdown from './markdown/index.ts';
import odds from './odds/index.ts';
import oracle from './oracle/index.ts';
import pages from './pages/index.ts';
import problems from './problems/index.ts';
import search from './search/index.ts';
import settings from './settings/index.ts';
import shell from './shell/index.ts';
import tables from './tables/index.ts';
import threads from './threads/index.ts';
import transfer from './transfer/index.ts';

/** Every feature, in the order that its commands are listed. */
export const FEATURES: readonly ((play: Play) => Feature | Feature[])[] = [
  oracle,
  characters,
  dice,
  tables,
  facts,
  beats,
  threads,
  diceless,
  pages,
  editor,
  markdown,
  links,
  search,
  history,
  problems,
  odds,
  transfer,
  settings,
  shell,
];
