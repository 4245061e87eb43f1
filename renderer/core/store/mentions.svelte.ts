import { isOwner, type Owner, type Page } from '#shared/pages/directory.ts';
import { RollCall, type Present } from '#shared/pages/mentions/roll-call.ts';
import { isRules, pageKind } from '#shared/pages/paths.ts';
import { whenIdle } from './idle.ts';
import type { Indexer } from './indexer.ts';
import type { LiveLedger } from './live-ledger.svelte.ts';

/** What is on screen follows a reading this often. */
const REDRAW_MS = 300;

/**
 * Which pages speak of each character and note. Nothing is read until something on screen asks, and a change of names
 * has the pages read again only then. What was known stands meanwhile, and links count at once. It is all reactive.
 */
export class Mentions {
  readonly #ledger: LiveLedger;
  readonly #index: Indexer;
  readonly #attempt: (reading: () => Promise<void>) => void;
  readonly #pages = new Map<string, Present & { readonly call: RollCall }>();
  readonly #wanted = $derived.by(() => new RollCall(this.#ledger.owners.pages));
  /** The latest to be started, and the key of the latest to be finished. */
  #call: RollCall | undefined;
  #finished = $state('');
  #version = $state(0);
  #changedMeanwhile = new Set<string>();

  /** `attempt` runs a reading, and tells the player if it fails. */
  constructor(ledger: LiveLedger, index: Indexer, attempt: (reading: () => Promise<void>) => void) {
    this.#ledger = ledger;
    this.#index = index;
    this.#attempt = attempt;
    index.onText(({ changed, removed }) => {
      const call = this.#call;
      if (!call) return;
      for (const path of removed) this.#pages.delete(path);
      for (const { path, text } of changed.filter((page) => !isRules(pageKind(page.path)))) {
        this.#pages.set(path, { ...call.take(text), call });
        this.#changedMeanwhile.add(path);
      }
      this.#version++;
    });
  }

  /** False while some pages are still to be read for the present names. */
  get isWhole(): boolean {
    this.#want();
    return this.#ledger.isWhole && this.#finished === this.#wanted.key;
  }

  /** The other pages that link to a page or name it, in reading order. */
  pagesAbout(page: Page): Page[] {
    if (isOwner(page)) this.#want();
    const { directory } = this.#ledger;
    const leadsHere = isOwner(page)
      ? (target: string): boolean => directory.owner(target)?.path === page.path
      : (target: string): boolean => directory.find(target)?.path === page.path;
    const isAbout = ({ path }: Page): boolean => {
      const known = this.#pages.get(path);
      if (known?.named.includes(known.call.position(page.path))) return true;
      if (known && known.call === this.#call && known.call.position(page.path) >= 0) return false;
      return this.#ledger.summary(path).links.some(leadsHere);
    };
    return directory.pages.filter((each) => each.path !== page.path && isAbout(each));
  }

  /** Who shares a paragraph of the journal with an owner, and in how many entries. The most frequent comes first. */
  seenWith(owner: Owner): { readonly page: Owner; readonly entries: number }[] {
    this.#want();
    const { directory } = this.#ledger;
    const counts = new Map<string, number>();
    for (const { path } of directory.ofKind('entry')) {
      const known = this.#pages.get(path);
      const own = known?.call.position(owner.path) ?? -1;
      if (!known?.named.includes(own)) continue;
      for (const other of new Set(known.together.filter((each) => each.includes(own)).flat())) {
        const { path = '' } = known.call.owners[other] ?? {};
        if (other !== own) counts.set(path, (counts.get(path) ?? 0) + 1);
      }
    }
    return [...counts]
      .sort((one, other) => other[1] - one[1])
      .flatMap(([path, entries]) => {
        const page = directory.at(path);
        return page ? { page, entries } : [];
      });
  }

  #want(): void {
    void this.#version;
    if (!this.#ledger.isWhole || this.#wanted.key === this.#call?.key) return;
    const call = (this.#call = this.#wanted);
    // Whoever asks may be a derived value, which must change nothing, and is drawn before the reading takes the processor.
    whenIdle(() => this.#attempt(() => this.#read(call)), REDRAW_MS);
  }

  async #read(call: RollCall): Promise<void> {
    const isWanted = (): boolean => call === this.#call;
    if (!isWanted()) return;
    const changed = (this.#changedMeanwhile = new Set());
    let drawnAt = 0;
    this.#finished = '';
    const take = (pages: readonly (readonly [string, Present])[]): void => {
      if (!isWanted()) return;
      // A page that has changed since must not be overtaken by its older text.
      for (const [path, present] of pages) if (!changed.has(path)) this.#pages.set(path, { ...present, call });
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      this.#version++;
    };
    await this.#index.callRoll(call, take, isWanted);
    if (!isWanted()) return;
    this.#finished = call.key;
    this.#version++;
  }
}
