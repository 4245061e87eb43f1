import { ChangeSet, Text } from '@codemirror/state';
import type { TextChange } from '#shared/api.ts';
import { pageText } from '../folder/page-bytes.ts';

/** Deleting a quarter of a page, at once or key by key, keeps a version first. These bound that quarter, in characters. */
const LARGE_DELETION = { least: 10, most: 200 };
/** How many changes an editor may fall behind by. */
const REMEMBERED_STEPS = 500;
/** How many of a file's earlier texts are remembered, and how many of those are simply the latest. */
const EARLIER_TEXTS = { all: 64, latest: 16 };

/** Ids and revisions are never used twice, so a revision also tells which page it is of, wherever that has moved. */
let counter = Date.now() * 1000;

interface KeptText {
  readonly text: Text;
  readonly reason: string;
}

export const textFrom = (text: string): Text => Text.of(text.split('\n'));

/** A page whose text is in memory, and is the true copy: one that an editor has opened, or that a batch has changed. */
export class LoadedPage {
  readonly id = counter++;
  path: string;
  text: Text;
  revision = counter++;
  /** The file as it was last seen, which is what a merge starts from. Null for a page that has had no file. */
  base: Buffer | null;
  /** The text being written. Until that is known to have worked, the file may hold this or `base`. */
  offered: Text | null = null;
  /** True while the file is behind `text`. */
  unsaved: boolean;
  /** True while what the file lacks is the player's writing, and not only a batch's changes. */
  isTyped: boolean;
  /** Versions on their way to the history. */
  versions: KeptText[] = [];
  /** When this process last wrote a version to the history. */
  keptAt = 0;
  /** True once an editor has opened it. It then stays in memory until the campaign closes. */
  editing = false;
  /** True once the player has had it open or written in it. An editor also opens pages ahead. */
  isSeen = false;
  /** Set when the file has turned into something that must not be written. */
  fault: string | null = null;
  /**
   * The latest run of requests that an editor sent on one `revision`, without waiting for answers: how many there were,
   * and the changes that it lacked after the last of them, when the page was at the revision `at`.
   */
  chain: { readonly revision: number; readonly count: number; readonly missed: ChangeSet; readonly at: number } | null =
    null;
  private steps: { readonly on: number; readonly changes: ChangeSet }[] = [];
  /** What the file has held since another program last wrote it, and from when. The last is what it holds now. */
  private held: { readonly text: Text; readonly since: number }[];
  private deleting: { readonly from: Text; count: number } | null = null;

  constructor(path: string, base: Buffer | null) {
    this.path = path;
    this.base = base;
    this.text = textFrom(this.baseText());
    this.unsaved = this.isTyped = base === null;
    this.held = [{ text: this.text, since: Date.now() }];
  }

  baseText(): string {
    return pageText(this.base?.toString() ?? '');
  }

  /** The changes that an editor lacks, if it has sent `after` requests on `revision`. Null unless this page took them all. */
  missedBy(revision: number, after: number): ChangeSet | null {
    if (after === 0) return this.since(revision);
    const { chain } = this;
    if (chain?.revision !== revision || chain.count !== after) return null;
    const later = this.since(chain.at);
    return later && chain.missed.compose(later);
  }

  private since(revision: number): ChangeSet | null {
    if (revision === this.revision) return ChangeSet.empty(this.text.length);
    const index = this.steps.findLastIndex((step) => step.on === revision);
    if (index < 0) return null;
    return this.steps
      .slice(index)
      .map((step) => step.changes)
      .reduce((all, next) => all.compose(next));
  }

  change(list: readonly TextChange[]): void {
    if (list.length === 0) return;
    const changes = ChangeSet.of(list, this.text.length);
    if (this.editing) this.steps.push({ on: this.revision, changes });
    if (this.steps.length > REMEMBERED_STEPS) this.steps.shift();
    this.text = changes.apply(this.text);
    this.revision = counter++;
    this.unsaved = true;
  }

  /** A change by the player's own hand. */
  type(list: readonly TextChange[]): void {
    const deleted = list.reduce((sum, { from, to }) => sum + to - from, 0);
    this.deleting = deleted > 0 ? (this.deleting ?? { from: this.text, count: 0 }) : null;
    if (this.deleting) {
      const large = Math.min(Math.max(this.deleting.from.length / 4, LARGE_DELETION.least), LARGE_DELETION.most);
      const crosses = this.deleting.count < large && this.deleting.count + deleted >= large;
      this.deleting.count += deleted;
      if (deleted >= large) this.keep('Before a large deletion');
      else if (crosses) this.keep('Before a large deletion', this.deleting.from);
    }
    this.change(list);
    this.isTyped = true;
    this.isSeen ||= this.editing;
  }

  /** The file now holds `bytes`, which are the offered text. */
  saved(bytes: Buffer): void {
    this.held.push({ text: this.offered ?? this.text, since: Date.now() });
    if (this.held.length > EARLIER_TEXTS.all) this.forgetBriefest();
    this.base = bytes;
    this.unsaved = this.text !== this.offered;
    this.isTyped &&= this.unsaved;
    this.offered = null;
  }

  /** Oldest first: what another program may have read, and so may still save a changed copy of. */
  earlierTexts(): Text[] {
    return this.held.slice(0, -1).map(({ text }) => text);
  }

  /** The longer a text stood in the file, the likelier that it was read. The first always stays. */
  private forgetBriefest(): void {
    const spans = this.held
      .slice(1, -EARLIER_TEXTS.latest)
      .map(({ since }, at) => (this.held[at + 2]?.since ?? 0) - since);
    this.held.splice(1 + spans.indexOf(Math.min(...spans)), 1);
  }

  /** Another program has left `bytes` in the file, and `changes` bring them into the text. */
  tookIn(bytes: Buffer, changes: readonly TextChange[]): void {
    const { unsaved } = this;
    if (changes.length > 0) this.keep(unsaved ? 'Before a merge' : 'Before an outside edit');
    this.change(changes);
    this.base = bytes;
    const text = textFrom(this.baseText());
    this.unsaved = unsaved || !this.text.eq(text);
    this.held = [{ text, since: Date.now() }];
    this.offered = null;
    this.fault = null;
  }

  /** Queues a version for the history. */
  keep(reason: string, text = this.text): void {
    this.versions.push({ text, reason });
  }
}
