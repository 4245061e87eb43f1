import { isolateHistory } from '@codemirror/commands';
import type { EditorState, TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { printMark, showMark, kindOf, type FoundMark } from '#shared/game/marks.ts';
import { asAside, printMarks } from '#shared/game/print-marks.ts';
import { columnsOf } from '#shared/game/rewrite.ts';
import type { Mark, State } from '#shared/game/systems.ts';
import { unlink } from '#shared/markdown/links.ts';
import type { Span } from '#shared/markdown/span.ts';
import { sayMark } from '#shared/marks/say.ts';
import { stamper } from '#shared/marks/stamps.ts';
import { FIRST_ENTRY } from '#shared/pages/paths.ts';
import { isRoll } from '#shared/systems/rolls/roll.ts';
import type { Stage } from '../ui/stage.svelte.ts';
import {
  aheadEnd,
  changeEnd,
  isInOpenAside,
  isUnderWay,
  isWithinAside,
  replaceWords,
  rollEnd,
  writtenAhead,
} from './text/cursor-place.ts';
import type { Moment } from './panes/moment.svelte.ts';
import type { PageStore } from './store/page-store.svelte.ts';
import type { Pane } from './panes/pane.svelte.ts';
import type { Panes } from './panes/panes.svelte.ts';
import type { MarkAt } from './feature.ts';
import { changesPrivacy, PRIVACY_KEPT } from './text/layout-field.ts';
import type { LiveLedger } from './store/live-ledger.svelte.ts';
import { marksField } from './text/marks-field.ts';
import type { OpenPage } from './store/open-page.ts';
import { emptiedAsides, placeBlocks, removeLine } from './text/placing.ts';
import { recounting } from './running-figures.ts';
import type { Arranger } from './store/arranger.ts';

interface Manner {
  readonly isPrivate: boolean;
  readonly isHeld?: boolean;
}

/**
 * The only way to change the game: it writes marks into the text. Each call is one undo step, stamps the block marks
 * that have no stamp, and tells a screen reader what was written.
 */
export class Pen {
  /** A new stamp, for an inline roll that needs one. */
  readonly stamp = stamper(Date.now);

  readonly #store: PageStore;
  readonly #panes: Panes;
  readonly #moment: Moment;
  readonly #ledger: LiveLedger;
  readonly #arranger: Arranger;
  readonly #stage: Stage;

  constructor(store: PageStore, panes: Panes, moment: Moment, ledger: LiveLedger, arranger: Arranger, stage: Stage) {
    this.#store = store;
    this.#panes = panes;
    this.#moment = moment;
    this.#ledger = ledger;
    this.#arranger = arranger;
    this.#stage = stage;
  }

  /** The state that a mark given to `write` follows from: just before its place in an entry, else the latest. */
  state(): State {
    return this.#writesAtEnd ? this.#moment.end : this.#moment.atCursor;
  }

  /** The state that a change given to `record` follows from. */
  now(): State {
    return this.#stage.acting === 'cursor' ? this.#moment.atCursor : this.#moment.end;
  }

  /** Whether marks go to the page in the journal's pane. From any other page, those that change the state go to the latest entry. */
  get isInEntry(): boolean {
    return this.#panes.journal.page?.kind === 'entry';
  }

  /**
   * Writes a roll, or what a form has made: at the cursor, in place of `replacing` if given, or as a change if the act
   * or its form is meant for the end of the entry. The keyboard goes back to the text.
   */
  write(marks: readonly Mark[], replacing?: Span): void {
    const page = this.#panes.journal.shown;
    // A roll from the pane beside still answers what stands at the journal's cursor.
    const isPrivate = this.isWithinAside || (!this.#writesAtEnd && !!page && isWithinAside(page.state));
    if (!page || (!this.isInEntry && marks.some(belongsInJournal))) return this.#writeInLatest(marks, isPrivate);
    if (replacing) this.#put(page, marks, (lines) => replaceWords(page.state, replacing, lines), isPrivate);
    else this.#writeAt(page, marks, this.#writesAtEnd && this.isInEntry ? changeEnd : rollEnd, { isPrivate });
    this.#panes.journal.focus();
  }

  /**
   * Writes a change, which takes effect at the end of the entry: after the cursor's paragraph if no mark stands below
   * that, and otherwise last. Only a command that was typed at the cursor stays there. With `isPrivate`, or from within
   * an aside, it is written in an aside. The cursor stays in its aside, even if the change brings a roll.
   */
  record(marks: readonly Mark[], isPrivate = false): void {
    const page = this.#panes.journal.shown;
    const hides = isPrivate || this.isWithinAside;
    const endOf = this.#stage.acting === 'cursor' ? rollEnd : changeEnd;
    if (!page || !this.isInEntry) this.#writeInLatest(marks, hides);
    else this.#writeAt(page, marks, endOf, { isPrivate: hides, isHeld: isWithinAside(page.state) });
    // A form that was left waiting has its odds from the game as it was.
    this.#stage.closeForm();
  }

  /** Set-up: adds marks to the end of any page. On a character, a note or the world they say how things began. */
  async append(path: string, marks: readonly Mark[], isPrivate = false): Promise<void> {
    const page = await this.#store.load(path);
    const { length } = page.state.doc;
    this.#put(page, marks, (lines) => [placeBlocks(page.state, { from: length, to: length }, lines, true)], isPrivate);
  }

  /** Links a page that has just been made from within an aside, which is how an export knows it for a secret. */
  linkFromAside(path: string): void {
    const link = this.#ledger.directory.at(path)?.link;
    const pane = this.#paneInAside;
    if (link && pane) this.writeInline([`[[${link}]]`], undefined, pane);
  }

  /** Writes inline rolls, and any markdown between them, into the sentence at a pane's cursor. */
  writeInline(pieces: readonly (Mark | string)[], replacing?: Span, pane = this.#panes.journal): void {
    if (!pane.shown) throw new Error('This page cannot be written in.');
    // The cursor of the pane beside is not the page's, so there the change goes through its editor.
    const page = pane === this.#panes.journal ? pane.shown : pane.view;
    const { from, to } = replacing ?? page.state.selection.main;
    const insert = pieces.map((piece) => (typeof piece === 'string' ? piece : this.#print([piece]).join(''))).join('');
    const spec = { changes: { from, to, insert }, selection: { anchor: from + insert.length }, scrollIntoView: true };
    this.#dispatch(
      page,
      [{ ...spec, userEvent: 'input.roll' }],
      pieces.filter((piece) => typeof piece !== 'string'),
    );
    pane.focus();
  }

  /**
   * Edits, rerolls or overrules marks of one open page. Each is replaced by those given (none deletes it), of which
   * the first keeps its stamp. To add marks below one, give it first.
   */
  replace(...edits: readonly (readonly [at: MarkAt, by: readonly Mark[]])[]): void {
    const page = this.#store.peek(edits[0]?.[0].page ?? '');
    if (!page || edits.some(([at]) => at.page !== page.path)) throw new Error('That mark is no longer on screen.');
    const changes = edits.map(([at, by]) => {
      const found = findAgain(page.state, at);
      if (by.length === 0 && !found.columns) return removeLine(page.state, found.line);
      const secret = found.isPrivate ? undefined : this.#ledger.secretIn(page.path, by.slice(0, 1));
      if (secret && secret !== this.#ledger.secretIn(page.path, [at.mark]))
        throw new Error(`“${unlink(secret)}” is only in asides so far, and this mark would give it away.`);
      const marks = by.map((mark, index) => (index === 0 && at.mark.stamp ? { ...mark, stamp: at.mark.stamp } : mark));
      const line = page.state.doc.line(found.line);
      const [from, to] = columnsOf(found, line.text);
      const [first = '', ...rest] = this.#print(marks, at.mark).map((printed, index) =>
        index > 0 && !found.isPrivate && this.#isSecret(page.path, marks.slice(index, index + 1))
          ? asAside([printed])
          : printed,
      );
      if (found.columns) return { from: line.from + from, to: line.from + to, insert: [first, ...rest].join('') };
      return { from: line.from, to: line.to, insert: [first + line.text.slice(to), ...rest].join('\n\n') };
    });
    const gone = edits.flatMap(([at, by]) => (by.length === 0 && !at.columns ? findAgain(page.state, at).line : []));
    changes.push(...emptiedAsides(page.state, gone));
    const written = edits.flatMap(([, by]) => by);
    this.#dispatch(page, [{ changes, userEvent: written.length === 0 ? 'delete.mark' : undefined }], written);
    this.#panes.focus();
  }

  /** What is asked for from within an aside is private, wherever it has to be written. */
  get isWithinAside(): boolean {
    return this.#paneInAside !== undefined;
  }

  /** A map is played with the journal's cursor. */
  get #paneInAside(): Pane | undefined {
    const { active, journal } = this.#panes;
    const panes = active.page?.kind === 'map' ? [active, journal] : [active];
    return panes.find(({ shown, view }) => shown && isWithinAside(view.state));
  }

  get #writesAtEnd(): boolean {
    return (this.#stage.acting ?? this.#stage.openForm?.where) === 'end';
  }

  /**
   * What is written next comes after the marks. The cursor goes below them, unless a change finds it in mid-sentence,
   * or it is in an aside that is still open, or it `isHeld`.
   */
  #writeAt(page: OpenPage, marks: readonly Mark[], endOf: typeof rollEnd, { isPrivate, isHeld }: Manner): void {
    const { state } = page;
    const end = endOf(state);
    const span = { from: end, to: end };
    const isChange = marks.every((mark) => showMark(mark).role === 'change');
    const stays = isHeld || (isChange ? isUnderWay(state) : isInOpenAside(state));
    if (!stays) return this.#put(page, marks, (lines) => [placeBlocks(state, span, lines, true)], isPrivate);
    const stamped = this.#stamped(marks);
    const ahead = writtenAhead(state, stamped);
    this.#put(page, stamped, (lines) => [placeBlocks(state, span, lines, false), ahead], isPrivate);
    if (marks.length > 0 && aheadEnd(page.state) === undefined) this.#tellWritten(page.path);
  }

  #writeInLatest(marks: readonly Mark[], isPrivate = false): void {
    this.#stage.attempt(async () => {
      const path = this.#ledger.latestEntry?.path ?? (await this.#arranger.create('entry', FIRST_ENTRY));
      await this.append(path, marks, isPrivate);
      this.#tellWritten(path);
    });
  }

  #tellWritten(path: string): void {
    const name = this.#ledger.directory.at(path)?.name;
    this.#stage.notify(`Written at the end of “${name}”.`, {
      title: 'Show',
      run: () => this.#panes.journal.open(path, 'end'),
    });
  }

  /** An act that names something known only from asides goes into an aside: whole, or else mark by mark. */
  #put(page: OpenPage, given: readonly Mark[], place: (lines: string[]) => TransactionSpec[], isPrivate = false): void {
    if (given.length === 0) return;
    const marks = this.#stamped(given);
    const lines = this.#print(marks);
    const secrets = isPrivate ? [] : this.#ledger.secretsIn(page.path, marks);
    const secret = secrets.find(Boolean);
    if ((!isPrivate && secret === undefined) || landsInAside(page.state, place(lines), marks)) {
      return this.#dispatch(page, place(lines), marks);
    }
    const hidden = secrets.every(Boolean)
      ? [asAside(lines.slice(0, marks.length)), ...lines.slice(marks.length)]
      : lines.map((line, index) => (secrets[index] ? asAside([line]) : line));
    if (isPrivate && !landsInAside(page.state, place(hidden), marks))
      throw new Error('Close this aside with %% first, so that what is written here stays private.');
    this.#dispatch(page, place(hidden), marks);
    if (secret) this.#tellHidden(secret);
  }

  /** Whether marks that join a public one must go into an aside. If so, the player is told. */
  #isSecret(path: string, marks: readonly Mark[]): boolean {
    const secret = this.#ledger.secretIn(path, marks);
    if (secret) this.#tellHidden(secret);
    return secret !== undefined;
  }

  #tellHidden(secret: string): void {
    this.#stage.notify(`“${unlink(secret)}” is only in asides so far, so this is written in one too.`);
  }

  #stamped(marks: readonly Mark[]): Mark[] {
    const lacksStamp = (mark: Mark): boolean => !mark.stamp && kindOf(mark).form !== 'inline';
    const first = marks.findIndex(lacksStamp);
    return marks.map((mark, at) => (lacksStamp(mark) ? { ...mark, stamp: this.stamp(at > first) } : mark));
  }

  #print(marks: readonly Mark[], replacing?: Mark): string[] {
    return printMarks(this.#stamped(marks), replacing);
  }

  #dispatch(page: OpenPage | EditorView, specs: readonly TransactionSpec[], marks: readonly Mark[]): void {
    const alone = { annotations: isolateHistory.of('full') };
    const transaction = page.state.update(...specs, alone);
    if (changesPrivacy(transaction)) throw new Error(PRIVACY_KEPT);
    const figures = 'path' in page ? recounting(this.#ledger, page.path, transaction) : undefined;
    page.dispatch(figures ? page.state.update(...specs, figures, alone) : transaction);
    this.#stage.announce(marks.map((mark) => sayMark(showMark(mark), mark.owner)).join('. '));
  }
}

/** The page may have changed while a form was open, so a mark is looked for by what it says, nearest its old line. */
export function findAgain(state: EditorState, at: MarkAt): FoundMark {
  const source = printMark(at.mark);
  const distance = (found: FoundMark): number =>
    Math.abs(found.line - at.line) * 1e6 + Math.abs((found.columns?.[0] ?? 0) - (at.columns?.[0] ?? 0));
  const [nearest] = state
    .field(marksField)
    .marks.filter(
      ({ mark }) => mark.stamp === at.mark.stamp && mark.kind === at.mark.kind && printMark(mark) === source,
    )
    .sort((a, b) => distance(a) - distance(b));
  if (!nearest) throw new Error('That mark has changed or gone since.');
  return nearest;
}

function landsInAside(state: EditorState, specs: readonly TransactionSpec[], [first]: readonly Mark[]): boolean {
  const { marks } = state.update(...specs).state.field(marksField);
  return marks.some(({ mark, isPrivate }) => isPrivate && mark.stamp === first?.stamp);
}

/** Dice fold too, for the formula, but by their stamps and so from any page. */
function belongsInJournal(mark: Mark): boolean {
  return kindOf(mark).fold !== undefined && !isRoll(mark);
}
