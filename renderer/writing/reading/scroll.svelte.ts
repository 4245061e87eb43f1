/** The few entries that are laid out around the reader's place. Others come and go as the story is scrolled. */
import { flushSync } from 'svelte';
import type { Style } from '#shared/export/options.ts';
import { StoryNames } from '#shared/export/story-names.ts';
import type { Place } from '#shared/marks/kind.ts';
import type { Page } from '#shared/pages/directory.ts';
import type { Needs } from '../../core/core.ts';
import { entryHtml, type EntryHtml } from './entry-html.ts';
import { sourceLines } from './source-lines.ts';

export interface Leaf extends EntryHtml {
  /** Its place among the entries. */
  readonly index: number;
  readonly page: Page;
  /** Null if its file cannot be read. */
  readonly text: string | null;
}

/** In pixels: how much is kept ready beyond each edge of the window, and how far off an entry is let go. */
const READY = 1500;
const KEPT = 5000;
const MOST_LEAVES = 40;
/** How far under the window's top the reader is taken to be. */
const EYE = 48;

const BLOCKS = 'section.entry > *';

export class Scroll {
  leaves: readonly Leaf[] = $state.raw([]);
  /** The index of the entry that is being read. */
  index = $state(0);
  readonly entries: readonly Page[];

  readonly #core: Needs<'index' | 'ledger'>;
  readonly #names: StoryNames;
  readonly #frame: () => HTMLElement;
  #style: Style;
  /** Counts the jumps, so that what was being loaded for an earlier place is dropped. */
  #turn = 0;
  #isLoading = false;
  #here: Element | undefined;

  constructor(core: Needs<'index' | 'ledger'>, style: Style, frame: () => HTMLElement) {
    this.#core = core;
    this.#style = style;
    this.#frame = frame;
    this.entries = core.ledger.directory.ofKind('entry');
    this.#names = new StoryNames(core.ledger.directory);
  }

  /** Shows an entry from its title, or from the block that holds `line`. */
  async goTo(wanted: number, line?: number): Promise<void> {
    const turn = ++this.#turn;
    this.index = Math.max(0, Math.min(this.entries.length - 1, wanted));
    this.#isLoading = true;
    const leaf = await this.#load(this.index);
    if (turn !== this.#turn) return;
    this.#isLoading = false;
    if (!leaf) return;
    this.leaves = [leaf];
    flushSync();
    const blocks = this.#blocksOf(leaf);
    const lines = line === undefined ? [] : this.#linesOf(leaf);
    const block = blocks[lines.indexOf(lines.findLast((each) => each <= (line ?? 0)) ?? -1)] ?? blocks[0];
    const frame = this.#frame();
    // The name of a chapter stands above the title of its first entry.
    frame.scrollTop +=
      topOf((block === blocks[0] && this.#elementOf(leaf)?.querySelector('.chapter')) || block) -
      topOf(frame) -
      EYE +
      12;
    await this.scrolled();
  }

  /** Prints the story in another style, and keeps the place. */
  async restyle(style: Style): Promise<void> {
    const place = this.#here?.matches('header') ? undefined : this.placeOf();
    this.#style = style;
    // Another entry may be on its way.
    await this.goTo(this.index, place?.page === this.entries[this.index]?.path ? place?.line : undefined);
  }

  /** The line of the page that an element came from. With none given, the one that the reader is at. */
  placeOf(element = this.#here): Place | undefined {
    const leaf = this.#leafOf(element);
    if (!leaf) return undefined;
    const at = this.#blocksOf(leaf).findIndex((block) => block.contains(element ?? null));
    return { page: leaf.page.path, line: this.#linesOf(leaf)[at] ?? 1 };
  }

  /** Notes the reader's place, and lays out more entries until there is enough above it and below. */
  async scrolled(): Promise<void> {
    if (this.#isLoading) return;
    this.#markPlace();
    const index = this.#nextWanted();
    if (index === undefined) return;
    const turn = this.#turn;
    this.#isLoading = true;
    const leaf = await this.#load(index);
    if (turn !== this.#turn) return;
    this.#isLoading = false;
    if (!leaf) return;
    this.#add(leaf);
    await this.scrolled();
  }

  /** Drops whatever is still being loaded. */
  close(): void {
    this.#turn++;
  }

  async #load(index: number): Promise<Leaf | undefined> {
    const page = this.entries[index];
    if (!page) return undefined;
    const [read] = await this.#core.index.read([page.path]).catch(() => []);
    const printed = entryHtml(
      page,
      read?.text ?? '',
      `entry-${index}`,
      this.#style,
      this.#names,
      this.#core.ledger.takenUp,
    );
    return { ...printed, index, page, text: read?.text ?? null };
  }

  #nextWanted(): number | undefined {
    const { scrollTop, scrollHeight, clientHeight } = this.#frame();
    const [first = 0, last = 0] = [this.leaves[0]?.index, this.leaves.at(-1)?.index];
    const hasRoom = (end: number): boolean => Math.abs(end - this.index) < MOST_LEAVES / 2;
    // The frame ends in a window's height of padding, which lets the last lines reach its top.
    const below = scrollHeight - scrollTop - 2 * clientHeight;
    if (below < READY && last < this.entries.length - 1 && hasRoom(last)) return last + 1;
    return scrollTop < READY && first > 0 && hasRoom(first) ? first - 1 : undefined;
  }

  /** Nothing that is in view moves. */
  #add(leaf: Leaf): void {
    this.#markPlace();
    const frame = this.#frame();
    const view = frame.getBoundingClientRect();
    const near = this.leaves.filter((each) => {
      const { top = 0, bottom = 0 } = this.#elementOf(each)?.getBoundingClientRect() ?? {};
      return leaf.index > each.index ? bottom > view.top - KEPT : top < view.bottom + KEPT;
    });
    const isNext = near.some(({ index }) => Math.abs(index - leaf.index) === 1);
    const before = topOf(this.#here);
    this.leaves = [...(isNext ? near : this.leaves), leaf].sort((one, other) => one.index - other.index);
    flushSync();
    const moved = topOf(this.#here) - before;
    if (Math.abs(moved) >= 1) frame.scrollTop += moved;
  }

  #markPlace(): void {
    const frame = this.#frame();
    const blocks = frame.querySelectorAll(BLOCKS);
    const eye = topOf(frame) + EYE;
    let [low, high] = [0, blocks.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((blocks[middle]?.getBoundingClientRect().bottom ?? 0) < eye) low = middle + 1;
      else high = middle;
    }
    if (blocks[low] === this.#here) return;
    this.#here?.classList.remove('here');
    this.#here = blocks[low];
    this.#here?.classList.add('here');
    this.index = this.#leafOf(this.#here)?.index ?? this.index;
  }

  #elementOf({ index }: Leaf): Element | null {
    return this.#frame().querySelector(`[data-entry="${index}"]`);
  }

  #leafOf(element: Element | undefined): Leaf | undefined {
    const index = Number(element?.closest<HTMLElement>('[data-entry]')?.dataset.entry);
    return this.leaves.find((leaf) => leaf.index === index);
  }

  #blocksOf(leaf: Leaf): HTMLElement[] {
    return [...(this.#elementOf(leaf)?.querySelectorAll<HTMLElement>(BLOCKS) ?? [])];
  }

  /** The first block is the title, which no line of the page need hold. */
  #linesOf(leaf: Leaf): number[] {
    const blocks = this.#blocksOf(leaf).map(({ textContent, dataset }, index) => ({
      words: index === 0 ? '' : textContent,
      line: Number(dataset.line) || undefined,
    }));
    return sourceLines(leaf.text ?? '', blocks);
  }
}

const topOf = (element: Element | undefined): number => element?.getBoundingClientRect().top ?? 0;
