/** `/health pike -5` and Enter changes a sheet from the text. `shorthand.ts` in the sheets' rules has the words. */
import {
  closeCompletion,
  completionStatus,
  selectedCompletion,
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, type EditorState, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import { messageOf } from '#shared/errors.ts';
import type { Mark, State } from '#shared/game/systems.ts';
import type { Span } from '#shared/markdown/span.ts';
import { purposeOf } from '#shared/systems/rolls/amount.ts';
import { diceRolls } from '#shared/systems/rolls/making.ts';
import { markOf } from '#shared/systems/rolls/roll.ts';
import { isFoe } from '#shared/systems/sheets/holder.ts';
import type { Play } from '#shared/systems/sheets/sheet.ts';
import { meaningWords, upshotOf } from '#shared/systems/sheets/shorthand-marks.ts';
import { Shorthand, type Meaning } from '#shared/systems/sheets/shorthand.ts';
import { heldBy } from '#shared/systems/sheets/state.ts';
import { figure, readFigure } from '#shared/text/figures.ts';
import type { Needs } from '../../core/core.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { completing } from '../../core/text/completing.ts';
import { blockMarkOn, isLiteral, marksField } from '../../core/text/marks-field.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import type { Cast } from '../common/sheet/cast.svelte.ts';
import { playOf } from '../common/sheet/play.ts';

type Given = Needs<'dice' | 'journal' | 'ledger' | 'moment' | 'pen' | 'settings' | 'stage'>;

interface Option extends Completion {
  readonly meaning: Meaning;
}

const SLASHED = /(?<=^|\s)\/(\p{L}[^/]{1,100})$/u;
const ENDS_IN_CHANGE = /\s[-+−–=] ?\d+$/;
const ONE_WORD = /^[\p{L}\d-]*$/u;

const isOption = (completion: Completion): completion is Option => 'meaning' in completion;

function typedAt(state: EditorState, head: number): (Span & { readonly words: string }) | null {
  const line = state.doc.lineAt(head);
  const found = SLASHED.exec(state.sliceDoc(Math.max(line.from, head - 104), head));
  if (!found || isLiteral(state.field(marksField), line.number) || blockMarkOn(state, line.number)) return null;
  return { from: head - found[0].length, to: head, words: found[1] ?? '' };
}

export class SlashChange {
  readonly extension: Extension;

  readonly #core: Given;
  readonly #cast: Cast;
  /** Only in the journal's pane does a slash point at a place in the story. */
  readonly #where: 'cursor' | 'end';

  constructor(core: Given, cast: Cast, pane: Pane) {
    this.#core = core;
    this.#cast = cast;
    this.#where = pane === core.journal ? 'cursor' : 'end';
    this.extension = [
      completing(SLASHED, (context) => this.#complete(context)),
      Prec.highest(keymap.of([{ key: 'Enter', run: (view) => this.#enter(view) }])),
    ];
  }

  get #play(): Play & { state: State } {
    const { moment } = this.#core;
    return playOf(this.#core, this.#where === 'cursor' ? moment.atCursor : moment.end);
  }

  #shorthand(play: Play & { state: State }): Shorthand {
    const { assets, foes, stats, tracks } = play.state;
    const { inHand, living, party } = this.#cast;
    const { directory } = this.#core.ledger;
    const held = [...stats.values(), ...tracks.values()];
    const notes = held.flatMap(
      ({ owner }) => (owner?.kind === 'note' && !isFoe(owner) && directory.at(owner.path)) || [],
    );
    const usual = (inHand && directory.at(inHand.path)) ?? null;
    return new Shorthand(play, {
      usual,
      party,
      foes: [...foes.values()].map(({ owner }) => owner),
      others: [...living, ...notes],
      notes: directory.ofKind('note'),
      cardsOf: (owner) => heldBy(assets, owner).map(({ name }) => name),
    });
  }

  #complete({ state, pos }: CompletionContext): CompletionResult | null {
    const typed = typedAt(state, pos);
    if (!typed || !this.#core.ledger.isWhole) return null;
    const options = this.#options(typed.words);
    if (options.length > 0) return { from: typed.from + 1, options, filter: false };
    return ONE_WORD.test(typed.words) ? { from: typed.from + 1, options: this.#names(), validFor: /^\p{L}*$/u } : null;
  }

  /** What is on the sheets stands in the slash menu, below its commands. */
  #names(): Completion[] {
    return this.#shorthand(this.#play).names.map(({ name, kind }) => ({
      label: name.toLowerCase(),
      detail: kind === 'condition' ? 'Tick or clear it' : 'Change it: a name, then -1 or +2',
      type: 'command',
      boost: -99,
      apply: (view, { label }, from, to) => this.#typeOn(view, { from, to }, `${label} `),
    }));
  }

  #options(words: string): Option[] {
    const play = this.#play;
    const meanings = this.#shorthand(play).meanings(words);
    // A lone word may be a command's, so it is taken only with a change joined to it: `/health-2`.
    const meant = meanings.filter(({ act }) => words.includes(' ') || act.type === 'change');
    return meant.map((meaning) => {
      const { act } = meaning;
      const amount = act.type === 'change' ? act.amount : 0;
      const isRolled = typeof amount !== 'number';
      return {
        label: meaningWords(meaning, isRolled ? (/\d*d\d\S*/i.exec(words)?.[0] ?? '') : figure(amount)),
        detail: isRolled ? 'Roll it' : foretold(play, meaning, amount),
        meaning,
        apply: (view) => this.#take(view, meaning),
      };
    });
  }

  /** Enter does not wait for the list to be drawn: it takes what would have been at its top. */
  #enter(view: EditorView): boolean {
    const { state } = view;
    const typed = state.selection.main.empty ? typedAt(state, state.selection.main.head) : null;
    const selected = selectedCompletion(state);
    if (!typed || (selected && !isOption(selected))) return false;
    const { ledger, stage } = this.#core;
    const isChange = ENDS_IN_CHANGE.test(typed.words);
    if (!isChange && completionStatus(state) === null) return false;
    const option = ledger.isWhole ? (selected ?? this.#options(typed.words)[0]) : undefined;
    if (option) this.#take(view, option.meaning);
    else if (!isChange) return false;
    else if (!ledger.isWhole) stage.notify('The campaign is still being read. Press Enter again in a moment.');
    else
      stage.notify(`“${typed.words}” names nothing on anyone’s sheet. Type what, whose and how much: /health pike -2.`);
    return true;
  }

  #typeOn(view: EditorView, { from, to }: Span, insert: string): void {
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.complete',
    });
    startCompletion(view);
  }

  /** What was typed stays on the page unless something comes of it. */
  #take(view: EditorView, meaning: Meaning): void {
    const core = this.#core;
    const { pen, stage } = core;
    const { name, who, act } = meaning;
    const typed = typedAt(view.state, view.state.selection.main.head);
    if (!typed) return;
    if (act.type === 'unfinished') {
      const whose = who.length > 1 ? typed.words.trim().split(' ').at(-1) : (who[0]?.name ?? 'world');
      return this.#typeOn(view, typed, `/${name} ${whose} `.toLowerCase());
    }
    const amount = act.type === 'change' ? act.amount : 0;
    const play = this.#play;
    const write = (size: number, before: readonly Mark[] = []): void => {
      const { marks, refusals } = upshotOf(play, meaning, size, typeof amount !== 'number');
      stage.at(this.#where, () => pen.record([...before, ...marks]));
      if (refusals.length > 0) stage.notify(refusals.join(' '));
    };
    stage.attempt(() => {
      const { marks, refusals } = upshotOf(play, meaning, typeof amount === 'number' ? amount : 1);
      if (marks.length === 0 && (typeof amount === 'number' || act.type !== 'change' || act.sign !== '='))
        throw new Error(refusals.join(' '));
      closeCompletion(view);
      view.dispatch({ changes: { from: typed.from, to: typed.to }, userEvent: 'delete.slash' });
      if (typeof amount === 'number') return write(amount);
      stage.at(this.#where, () =>
        rollOrAsk(core, name, diceRolls([amount]), (rolls) => {
          const size = Math.max(0, readFigure(rolls[0]?.result ?? '') ?? 0);
          write(
            size,
            rolls.map((roll) =>
              markOf(roll, false, act.type === 'change' ? purposeOf({ name, sign: act.sign }) : name),
            ),
          );
        }),
      );
    });
  }
}

/** What will come of a change, or why nothing will. */
function foretold(play: Play, meaning: Meaning, size: number): string {
  try {
    const { result, refusals } = upshotOf(play, meaning, size);
    return result || refusals.join(' ');
  } catch (error) {
    return messageOf(error);
  }
}
