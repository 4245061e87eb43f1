import { StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { mount, unmount, type ComponentProps } from 'svelte';
import type { Game, Move } from '#shared/engine/game.ts';
import type { Needs } from '../../core/core.ts';
import { mirror } from '../../core/panes/mirror.svelte.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { blockBelow } from '../../ui/text/block-below.ts';
import type TestRoll from './TestRoll.svelte';
import { Trial } from './trial.svelte.ts';

type Props = ComponentProps<typeof TestRoll>;

class TestWidget extends WidgetType {
  readonly #props: Props;
  readonly #path: string | null;

  constructor(props: Props, path: string | null) {
    super();
    this.#props = props;
    this.#path = path;
  }

  override eq(other: TestWidget): boolean {
    return other.#props.name === this.#props.name && other.#path === this.#path;
  }

  override get estimatedHeight(): number {
    return 76;
  }

  override toDOM(view: EditorView): HTMLElement {
    const target = document.createElement('div');
    target.style.cssText = `min-height: ${this.estimatedHeight}px; padding-top: 8px`;
    const mounting = import('./TestRoll.svelte').then(({ default: component }) => {
      view.requestMeasure();
      return mount(component, { target, props: this.#props });
    });
    mounted.set(target, mounting);
    return target;
  }

  override destroy(dom: HTMLElement): void {
    void mounted.get(dom)?.then(unmount);
  }
}

/** By element, as the editor may hand one on from a widget to its equal. */
const mounted = new WeakMap<HTMLElement, Promise<ReturnType<typeof mount>>>();

const lastLine = ({ line, inputs, roll, outcomes, fault }: Move): number =>
  Math.max(line, fault?.line ?? 0, ...[...inputs, ...roll, ...outcomes].map((each) => each.line));

/** A test roll under each move of a pane's page, when that is a game. */
export class TestRolls {
  readonly extension: Extension;
  readonly #core: Needs<'dice' | 'ledger'>;
  readonly #pane: Pane;
  readonly #trials = new Map<string, Trial>();

  constructor(core: Needs<'dice' | 'ledger'>, pane: Pane) {
    this.#core = core;
    this.#pane = pane;
    const moves = mirror(
      pane,
      () => this.#game?.moves.map((move) => ({ name: move.name, line: lastLine(move) })) ?? [],
    );
    const place = (state: EditorState): DecorationSet =>
      Decoration.set(
        state.field(moves).map(({ name, line }) => {
          const { doc } = state;
          let last = Math.min(line, doc.lines);
          // A row that cannot be read is still part of the table.
          while (last < doc.lines && doc.line(last + 1).text.includes('|')) last++;
          return blockBelow(doc, doc.line(last).to, this.#widget(name));
        }),
        true,
      );
    const widgets = StateField.define<DecorationSet>({
      create: place,
      update: (old, tr) =>
        tr.state.field(moves) === tr.startState.field(moves, false) ? old.map(tr.changes) : place(tr.state),
      provide: (field) => EditorView.decorations.from(field),
    });
    this.extension = [moves, widgets];
  }

  /** Rolls the move that the cursor is in. */
  rollAtCursor(): void {
    const { doc, selection } = this.#pane.view.state;
    const cursor = doc.lineAt(selection.main.head).number;
    const moves = this.#game?.moves ?? [];
    const move = moves.findLast(({ line }) => line <= cursor) ?? moves[0];
    if (!move) throw new Error('This page has no move yet. A move is a heading with a Roll: line under it.');
    this.#trialOf(move.name).isAsked = true;
    const below = doc.line(Math.min(lastLine(move) + 1, doc.lines)).from;
    this.#pane.view.dispatch({ effects: EditorView.scrollIntoView(below) });
  }

  get #game(): Game | undefined {
    const { page } = this.#pane;
    return page?.kind === 'game' ? this.#core.ledger.summary(page.path).game : undefined;
  }

  #trialOf(name: string): Trial {
    const key = `${this.#pane.path}\n${name}`;
    const trial = this.#trials.get(key) ?? new Trial();
    this.#trials.set(key, trial);
    return trial;
  }

  #widget(name: string): TestWidget {
    const { ledger } = this.#core;
    const isFaulty = (): boolean => {
      const move = this.#game?.moves.find((each) => each.name === name);
      const problems = this.#game ? ledger.problems(this.#game.path) : [];
      return move !== undefined && problems.some(({ line }) => move.line <= line && line <= lastLine(move));
    };
    const props: Props = {
      name,
      games: () => (this.#game ? [this.#game, ...ledger.games] : []),
      isFaulty,
      dice: (sides) => this.#core.dice(sides),
      trial: this.#trialOf(name),
    };
    return new TestWidget(props, this.#pane.path);
  }
}
