import { findMove } from '#shared/game/moves.ts';
import { withArgument, type Command } from '../../core/command.ts';
import type { Feature, MarkAction, MarkAt, OddsTab, SheetPart } from '../../core/feature.ts';
import type { Preset } from '../../core/preset.ts';
import { useOpenQuestion } from '../common/open-question.svelte.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { startingStep } from '../common/sheet/starting.ts';
import { useTables } from '../common/tables/tables.ts';
import { slashWord } from './listed.ts';
import type { Opening } from './move-draft.svelte.ts';
import { Moves, provideMoves, type Given } from './moves.svelte.ts';
import { ownOracles } from './own-oracle.svelte.ts';
import SheetMoves from './SheetMoves.svelte';
import { STARTERS } from './starters/index.ts';
import StarterForm from './starters/StarterForm.svelte';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The name of the move, and what its form starts with. With no name, the player picks one. */
    'move.roll': Opening & { readonly move?: string };
  }
}

const ODDS: OddsTab = { title: 'Moves', load: () => import('./MoveOdds.svelte') };

export default function moveFeature(core: Omit<Given, 'cast' | 'tables'>): Feature {
  const { stage } = core;
  const moves = provideMoves(new Moves({ ...core, cast: useCast(), tables: useTables() }));
  useOpenQuestion().ownOracles = ownOracles(moves);
  const hasMoves = (): boolean => moves.listed.length > 0;

  const addStarter: Command = {
    id: 'game.starter',
    title: 'Add a starter game…',
    menu: 'File',
    group: 'New',
    needsState: true,
    run: () => stage.form(StarterForm, {}),
  };
  const sheet: SheetPart = {
    lists: SheetMoves,
    order: 1,
    hint: '',
    additions: {},
    holds: (owner) => owner?.kind === 'character' && moves.personal.length > 0,
    views: (owner) => [
      { title: 'The record of moves', run: () => stage.dialog(import('./MoveRecord.svelte'), { owner }) },
    ],
  };
  return {
    switch: 'moves',
    group: 'Moves',
    presets: presets(core),
    get commands(): Command[] {
      return [...(hasMoves() ? moveCommands(core, moves) : []), addStarter];
    },
    get sheet(): SheetPart | undefined {
      return hasMoves() ? sheet : undefined;
    },
    get odds(): OddsTab[] {
      return hasMoves() ? [ODDS] : [];
    },
    markActions: (at) => markActions(moves, at),
  };
}

/** Each move is a command, and so is in the slash menu, the palette and the Play menu, and can be given a key. */
function moveCommands({ ledger }: Pick<Given, 'ledger'>, moves: Moves): Command[] {
  const play = { menu: 'Play', needsState: true } as const;
  return [
    withArgument({
      ...play,
      id: 'move.roll',
      title: 'Make a move',
      slash: 'move',
      bar: { label: 'Move', order: 15 },
      run(given): unknown {
        const { move: name, ...opening } = given ?? {};
        if (name === undefined) return moves.act((acts) => acts.pick(moves.listed, opening));
        const move = findMove(ledger.games, name);
        const listed = moves.listed.find((each) => each.move === move);
        if (!listed) throw new Error(`No game in play has a move called “${name}”.`);
        return moves.act((acts) => acts.open(listed, opening));
      },
    }),
    ...moves.listed.map((listed) => ({
      ...play,
      id: listed.id,
      title: listed.title,
      group: listed.group,
      slash: slashWord(listed),
      run: () => moves.act((acts) => acts.open(listed)),
    })),
  ];
}

function markActions(moves: Moves, found: MarkAt): MarkAction[] {
  if (found.mark.kind !== 'move') return [];
  const at = { ...found, mark: found.mark };
  const { throws, result } = at.mark;
  return [
    { title: 'Edit…', run: () => moves.act((acts) => acts.edit(at)) },
    ...(throws.length > 0 ? [{ title: 'Reroll', run: () => moves.act((acts) => acts.reroll(at)) }] : []),
    ...(result ? [{ title: 'Overrule…', run: () => moves.act((acts) => acts.overrule(at)) }] : []),
  ];
}

function presets(core: Parameters<typeof startingStep>[0]): Preset[] {
  return STARTERS.map(({ name, about, oracle, text }, index) => ({
    id: name,
    title: name,
    about,
    order: 10 + index,
    off: ['skills', 'beats', 'diceless'],
    pages: [{ kind: 'game', name, text }],
    ...(oracle ? { front: { oracle: { move: oracle } } } : { steps: [startingStep(core, name)] }),
  }));
}
