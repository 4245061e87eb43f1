import type { EditorSelection } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { wrap, type Remote } from 'comlink';
import { messageOf } from '#shared/errors.ts';
import type { Directory } from '#shared/pages/directory.ts';
import {
  choicesOf,
  FACETS,
  fileMark,
  filterNamed,
  NO_FILTER,
  scopeOf,
  type Facet,
  type FiledMark,
  type Filter,
} from '#shared/search/filters.ts';
import type { SearchResults, SearchIndex } from '#shared/search/search-index.ts';
import { bestMatchesIn, readTerms } from '#shared/search/terms.ts';
import { blockMarkOn } from '../../core/text/marks-field.ts';
import type { Needs } from '../../core/core.ts';

type Given = Needs<'index' | 'journal' | 'ledger'>;

const FIRST_PAGES = 8;
const MORE_PAGES = 30;
const MORE_PASSAGES = 50;
/** Marks are filed in turns this long, so that no key waits for them. */
const TURN_MS = 6;

/** The search of one campaign: what is being asked, and the worker that answers. It lasts from its first use on. */
export class Finder {
  words = $state('');
  filter: Filter = $state.raw(NO_FILTER);
  found: SearchResults = $state.raw({ pages: [], total: 0, lines: null });
  /** True until every page has been read, so that what is found may be only some of it. */
  isReading = $state(true);
  /** True while `found` is the answer to an earlier question. */
  isBehind = $state(false);
  failure = $state('');

  #marks: readonly FiledMark[] = $state.raw([]);
  readonly choices = $derived(this.#eachFacet((facet) => choicesOf(this.#marks, this.filter, facet)));
  readonly #values = $derived(
    this.#eachFacet((facet) => choicesOf(this.#marks, NO_FILTER, facet).map(([value]) => value)),
  );
  /** The filter that the words spell out, if they do. */
  readonly offered: Filter | null = $derived.by(() => filterNamed(this.words, this.#values));

  readonly #core: Given;
  readonly #worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
  readonly #index: Remote<SearchIndex> = wrap(this.#worker);
  readonly #stopListening: () => void;
  readonly #reading: Promise<unknown>;
  #listed: Directory | undefined;
  #pages = FIRST_PAGES;
  #passages = new Map<string, number>();
  #answering: Promise<void> | null = null;
  #asked = 0;
  #isOpen = false;
  #filings = 0;
  #isOpening = false;
  #selected: EditorSelection | undefined;

  constructor(core: Given) {
    this.#core = core;
    this.#worker.onerror = () => (this.failure = 'Search could not start. Close the campaign and open it again.');
    // A page that changes while the rest are being read must not be overtaken by its older text.
    const changed = new Set<string>();
    this.#stopListening = core.index.onText((changes) => {
      for (const { path } of changes.changed) changed.add(path);
      void this.#index.take(changes.changed);
      if (this.#isOpen) this.#ask();
    });
    this.#reading = core.index
      .texts(async (pages) => {
        await this.#index.take(pages.filter(({ path }) => !changed.has(path)));
        if (this.#isOpen) this.#ask();
      })
      .catch((error: unknown) => (this.failure = `Some pages could not be read: ${messageOf(error)}`))
      .finally(() => (this.isReading = false));
  }

  /** Catches up with the campaign for as long as the search is on screen. Returns the function that ends that. */
  show(): () => void {
    this.#isOpen = true;
    void this.#core.index.settle();
    this.#core.ledger.whenWhole(() => void this.#fileMarks());
    this.#ask();
    return () => (this.#isOpen = false);
  }

  seek(words: string, filter = this.filter): void {
    if (filter !== this.filter) void this.#index.narrow(scopeOf(this.#marks, filter));
    [this.words, this.filter, this.#pages, this.#passages] = [words, filter, FIRST_PAGES, new Map()];
    this.#ask();
  }

  morePages(): void {
    this.#pages = this.found.pages.length + MORE_PAGES;
    this.#ask();
  }

  morePassages(path: string): void {
    this.#passages.set(path, (this.#passages.get(path) ?? 0) + MORE_PASSAGES);
    this.#ask();
  }

  /** Resolves when `found` answers the latest question. If nothing is found yet, that is once every page is read. */
  async settled(): Promise<void> {
    await this.#answering;
    if (this.found.total > 0) return;
    await this.#reading;
    await this.#answering;
  }

  /** Opens a page, with the words that were found on `line` selected. */
  async open(path: string, line?: number): Promise<void> {
    const { journal } = this.#core;
    this.#isOpening = true;
    await journal.open(path, line === undefined ? undefined : { line }).finally(() => (this.#isOpening = false));
    const { state } = journal.view;
    if (line === undefined || journal.path !== path || line > state.doc.lines || blockMarkOn(state, line)) return;
    const { from, text } = state.doc.line(line);
    const [match = { from: 0, to: 0 }] = bestMatchesIn(text, readTerms(this.words));
    await journal.open(path, { from: from + match.from, to: from + match.to });
    this.#selected = journal.view.state.selection;
  }

  /** A second Enter on a result only lets go of the words that were found. False for any other Enter. */
  takesEnter(view: EditorView): boolean {
    const { selection } = view.state;
    if (!this.#selected?.eq(selection) || selection.main.empty) return this.#isOpening;
    this.#selected = undefined;
    view.dispatch({ selection: { anchor: selection.main.to } });
    return true;
  }

  close(): void {
    this.#stopListening();
    this.#worker.terminate();
  }

  /** Only one question is with the worker at a time. Those that come meanwhile give way to the latest. */
  #ask(): void {
    this.#asked++;
    this.isBehind = true;
    this.#answering ??= this.#answer();
  }

  async #answer(): Promise<void> {
    for (let answered = 0; answered < this.#asked;) {
      answered = this.#asked;
      this.#listPages();
      this.found = await this.#index.find({ words: this.words, pages: this.#pages, passages: this.#passages });
    }
    this.#answering = null;
    this.isBehind = false;
  }

  /** The journal comes first, from its latest entry back. */
  #listPages(): void {
    const { directory } = this.#core.ledger;
    if (directory === this.#listed) return;
    this.#listed = directory;
    const pages = [...directory.ofKind('entry').reverse(), ...directory.pages.filter((page) => page.kind !== 'entry')];
    void this.#index.list(pages.map(({ path, name, aliases }) => ({ path, names: [name, ...aliases] })));
  }

  async #fileMarks(): Promise<void> {
    const filing = ++this.#filings;
    const { ledger } = this.#core;
    const { directory } = ledger;
    const marks: FiledMark[] = [];
    let turnEnds = 0;
    for (const { path } of directory.pages) {
      if (performance.now() > turnEnds) {
        await new Promise((resume) => setTimeout(resume));
        if (filing !== this.#filings || !this.#isOpen) return;
        turnEnds = performance.now() + TURN_MS;
      }
      for (const counted of ledger.counted(path)) marks.push(fileMark(counted, directory));
    }
    this.#marks = marks;
    void this.#index.narrow(scopeOf(marks, this.filter));
    this.#ask();
  }

  #eachFacet<Value>(valueOf: (facet: Facet) => Value): Record<Facet, Value> {
    return Object.fromEntries(FACETS.map((facet) => [facet, valueOf(facet)])) as Record<Facet, Value>;
  }
}
