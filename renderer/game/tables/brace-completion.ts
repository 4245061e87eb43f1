/** `{nam` Enter rolls a table into the sentence, and `{2d6` Enter dice. On a page of rules it completes the call. */
import {
  closeCompletion,
  completionStatus,
  selectedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, type EditorState, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import type { Move } from '#shared/engine/game.ts';
import { isRules } from '#shared/pages/paths.ts';
import { playMove } from '#shared/game/moves.ts';
import type { Span } from '#shared/markdown/span.ts';
import { diceRolls } from '#shared/systems/rolls/making.ts';
import { completing } from '../../core/text/completing.ts';
import { blockMarkOn, isLiteral, marksField } from '../../core/text/marks-field.ts';
import type { Needs } from '../../core/core.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { makeRolls, rollsRealDice, usualFaces, writeRolls } from '../common/rolls.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import type { SheetDice } from '../common/rolls/sheet-dice.ts';
import { rememberTable } from '../common/tables/recent.ts';
import type { LiveCatalogue } from '../common/tables/live-catalogue.ts';
import { whereFrom, type Tables } from '../common/tables/tables.ts';

type Given = Needs<'commands' | 'dice' | 'journal' | 'ledger' | 'memory' | 'pen' | 'settings' | 'stage' | 'store'>;

/** A brace and what has been typed after it. */
interface Call extends Span {
  readonly typed: string;
  readonly closed: boolean;
}

/** Dice as typed, or a table by its name. */
interface Option extends Completion {
  readonly isDice: boolean;
}

const isOption = (completion: Completion): completion is Option => 'isDice' in completion;

const CALL = /(?<![\\{])\{(?! )([^{}]{0,60})(\})?$/;
const LIKE_DICE = /^\(?\d*d[\d%]/i;

function callAt(state: EditorState, head: number): Call | null {
  const line = state.doc.lineAt(head);
  const found = CALL.exec(state.sliceDoc(Math.max(line.from, head - 64), head));
  if (!found || isLiteral(state.field(marksField), line.number) || blockMarkOn(state, line.number)) return null;
  const to = !found[2] && state.sliceDoc(head, head + 1) === '}' ? head + 1 : head;
  return { from: head - found[0].length, to, typed: found[1] ?? '', closed: Boolean(found[2]) };
}

export class BraceCompletion {
  readonly #core: Given;
  readonly #tables: Tables;
  readonly #reader: SheetDice;
  readonly #pane: Pane;
  /** Calls that were entered before the tables had loaded. */
  #early: (Call & { readonly source: string })[] = [];

  readonly extension: Extension;

  constructor(core: Given, tables: Tables, reader: SheetDice, pane: Pane) {
    this.#core = core;
    this.#tables = tables;
    this.#reader = reader;
    this.#pane = pane;
    this.extension = [
      completing(CALL, (context) => this.#complete(context)),
      Prec.highest(keymap.of([{ key: 'Enter', run: (view) => this.#enter(view) }])),
    ];
  }

  get #onTablePage(): boolean {
    return isRules(this.#pane.page?.kind);
  }

  async #complete({ state, pos }: CompletionContext): Promise<CompletionResult | null> {
    const call = callAt(state, pos);
    if (!call) return null;
    const catalogue = await this.#tables.load();
    if (call.typed.length < 2) catalogue.catchUp();
    return { from: call.from, options: this.#options(call, catalogue), filter: false };
  }

  #options({ typed, closed }: Call, catalogue: LiveCatalogue | undefined): Option[] {
    if (closed && this.#onTablePage) return [];
    const apply = (view: EditorView, option: Completion): void => {
      const call = callAt(view.state, view.state.selection.main.head);
      if (call && isOption(option)) this.#take(view, call, option);
    };
    const tables = (closed ? [catalogue?.find(typed) ?? []].flat() : (catalogue?.search(typed) ?? [])).map(
      (table): Option => ({
        label: table.name,
        detail: whereFrom(table),
        isDice: false,
        apply,
      }),
    );
    const reading = this.#reader.read(typed);
    const isDice = !('error' in reading) || (catalogue !== undefined && tables.length === 0 && LIKE_DICE.test(typed));
    const detail = this.#reader.meaning(typed, reading) || 'dice';
    return isDice ? [{ label: typed, detail, isDice, apply }, ...tables] : tables;
  }

  /** Enter does not wait for the list to be drawn: it takes what would have been at its top. */
  #enter(view: EditorView): boolean {
    const { state } = view;
    const call = callAt(state, state.selection.main.head);
    const selected = selectedCompletion(state);
    if (!call || completionStatus(state) === null || !(call.typed || selected)) return false;
    if (selected && !isOption(selected)) return false;
    const { catalogue } = this.#tables;
    const option = selected ?? this.#options(call, catalogue)[0];
    if (!option && (catalogue || (call.closed && this.#onTablePage))) return false;
    closeCompletion(view);
    if (option && this.#early.length === 0) this.#take(view, call, option);
    else this.#takeWhenLoaded(view, call);
    return true;
  }

  #takeWhenLoaded(view: EditorView, call: Call): void {
    const { stage } = this.#core;
    const { path } = this.#pane;
    if (this.#early.push({ ...call, source: view.state.sliceDoc(call.from, call.to) }) > 1) return;
    stage.attempt(async () => {
      const calls = this.#early;
      const catalogue = await this.#tables.load().finally(() => (this.#early = []));
      const { length } = view.state.doc;
      for (const early of this.#pane.path === path ? calls : []) {
        const shift = view.state.doc.length - length;
        const moved = { ...early, from: early.from + shift, to: early.to + shift };
        if (view.state.sliceDoc(moved.from, moved.to) !== early.source) continue;
        // The player may have typed on, so the cursor keeps its distance from the end.
        const fromEnd = view.state.doc.length - Math.max(moved.to, view.state.selection.main.head);
        const [option] = this.#options(moved, catalogue);
        if (option) this.#take(view, moved, option);
        else stage.notify(`No table is called “${early.typed}”.`);
        view.dispatch({ selection: { anchor: view.state.doc.length - fromEnd } });
      }
    });
  }

  /** A check has a line of its own, which takes the place of what was typed. */
  #check(view: EditorView, span: Span, check: Move, words?: string): void {
    const core = this.#core;
    const isInPlace = this.#pane === core.journal && !rollsRealDice(core);
    if (!isInPlace) view.dispatch({ changes: span });
    const attempt = this.#reader.attempt(check, words);
    core.stage.at('cursor', () =>
      rollOrAsk(
        core,
        check.name,
        (dice) => playMove(attempt, dice),
        (marks) => core.pen.write(marks, isInPlace ? span : undefined),
      ),
    );
  }

  #take(view: EditorView, { from, to }: Span, { label, isDice }: Option): void {
    const core = this.#core;
    const type = (insert: string): void =>
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    if (this.#onTablePage) return type(`{${label}}`);
    core.stage.attempt(() => {
      const faces = usualFaces(core);
      const reading = isDice ? this.#reader.read(label) : undefined;
      if (reading && 'error' in reading) throw reading.error;
      if (reading && 'check' in reading) return this.#check(view, { from, to }, reading.check, reading.purpose);
      if (faces.source === 'real') {
        type('');
        return core.commands.run(isDice ? 'dice.roll' : 'table.roll', label);
      }
      const placing = { inline: true, replacing: { from, to }, pane: this.#pane };
      return reading
        ? writeRolls(core, makeRolls(core, diceRolls(reading.rolls), faces), placing)
        : this.#tables.whenLoaded((catalogue) => {
            const rolls = this.#tables.roll(catalogue, label, faces);
            writeRolls(core, rolls, placing);
            rememberTable(core, rolls);
          });
    });
  }
}
