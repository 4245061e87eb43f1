import { frontMatterSpan } from '#shared/markdown/front-matter.ts';
import { linkTo, readLink } from '#shared/markdown/links.ts';
import { newPage } from '#shared/pages/arranging.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { readFrontMatter, withFrontMatter } from '#shared/pages/front-matter.ts';
import { inOrder, KIND, kindKey, MENTIONS, USUAL_KINDS } from '#shared/pages/note-kinds.ts';
import { capitalised } from '#shared/marks/words.ts';
import type { Needs } from '../../core/core.ts';
import { mentionAt } from '../../core/text/named.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import NameForm from '../../ui/NameForm.svelte';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import type { Tables } from '../common/tables/tables.ts';
import DescribeForm, { type Description } from './DescribeForm.svelte';
import { nameInHand, type NameInHand } from './name-in-hand.ts';

export type Given = Needs<
  'arranger' | 'dice' | 'index' | 'journal' | 'ledger' | 'panes' | 'settings' | 'stage' | 'store'
>;

/** What an empty note of a usual kind can have rolled, where the player has given that kind no template. */
export const STARTERS: ReadonlyMap<string, string> = new Map([
  ['person', '- Is: {Character Role}, {Character Descriptor}\n- Wants: {Character Goal}\n- Age: {3d20+12}'],
  ['place', '- Lies by: {Location}\n- Seems: {Location Descriptor}\n- Trouble: {Settlement Trouble}'],
  ['faction', '- Wants: {Inspire}\n- Led by: {Name}\n- Members: {4d20}'],
  ['thing', '- Made by: {Name}\n- Meant to: {Inspire}'],
]);

/** The usual kinds, and those that the player has used or given a template. */
export function kindsOf({ ledger, settings }: Needs<'ledger' | 'settings'>): string[] {
  const used = ledger.directory.pages.flatMap(({ noteKind }) => noteKind ?? []);
  return inOrder([...USUAL_KINDS, ...used, ...settings.templates.keys()]);
}

/** Makes notes of a kind, and changes what a note is and is called. */
export class Notes {
  readonly #core: Given;
  readonly #tables: Tables;

  constructor(core: Given, tables: Tables) {
    this.#core = core;
    this.#tables = tables;
  }

  /** Makes a page of the name at the cursor, and leaves the cursor where it is. With no name there, it asks for one. */
  fromStory(kind?: string): unknown {
    const { ledger, panes } = this.#core;
    const { view } = panes.active;
    const { state } = view;
    const inHand = nameInHand(state);
    // The next key must not type over the name.
    if (!state.selection.main.empty) view.dispatch({ selection: { anchor: state.selection.main.to } });
    const known = inHand && ledger.directory.owner(inHand.name);
    if (known && !kind) return this.describe(known);
    if (inHand?.name && !known) return this.fromName({ ...inHand, kind: kind ?? inHand.kind });
    return this.#ask(kind, (name) => this.fromName({ name, kind }));
  }

  fromName({ name, kind, span }: NameInHand): unknown {
    const { ledger, panes, stage } = this.#core;
    const pane = panes.active;
    const { path } = pane;
    return this.#make(capitalised(name), kind, (page) => {
      if (span && pane.path === path && pane.view.state.sliceDoc(span.from, span.to) === name) {
        if (!mentionAt(pane.view.state, ledger.directory, span.from)) link(pane, span.from, name, page);
      }
      const action = kind
        ? { title: 'Open beside', run: () => panes.openBeside(page.path) }
        : { title: 'Choose its kind', run: () => this.describe(page) };
      stage.notify(`Made a page for ${kind ? `the ${kind} ` : ''}“${page.name}”`, action);
    });
  }

  /** Asks for a name, and opens the new note. */
  create(kind?: string): void {
    this.#ask(kind, (name) => this.#make(name, kind, (page) => this.#core.journal.open(page.path, 'end')));
  }

  describe(page: Owner): void {
    const { stage } = this.#core;
    stage.form(DescribeForm, { page, kinds: kindsOf(this.#core), onsave: (given) => this.#save(page, given) });
  }

  /** Rolls the template of a note's kind, and adds it to the note. */
  async rollDetails({ path, noteKind: kind = '' }: Owner): Promise<unknown> {
    const { index, settings, store } = this.#core;
    const open = await store.load(path);
    return this.#roll(kind, settings.templates.get(kind)?.trim() || STARTERS.get(kind), (body) => {
      const { doc } = open.state;
      const gap = doc.line(doc.lines).length > 0 ? '\n\n' : '';
      const insert = gap + body;
      open.dispatch({ changes: { from: doc.length, insert }, selection: { anchor: doc.length + insert.length } });
      return index.settle();
    });
  }

  #ask(kind: string | undefined, onsubmit: (name: string) => unknown): void {
    this.#core.stage.form(NameForm, { title: `New ${kind ?? 'note'}`, submit: 'Make', onsubmit });
  }

  #make(name: string, kind: string | undefined, then: (page: Owner) => unknown): unknown {
    const { arranger, ledger } = this.#core;
    // A name that cannot be used is refused before any dice are rolled.
    newPage(ledger.directory, { kind: 'note', name, text: '' });
    return this.#withTemplate(kind, async (body) => {
      const path = await arranger.create('note', name, withFrontMatter(body, [KIND], kind));
      const page = ledger.directory.at(path);
      if (page) await then(page);
    });
  }

  /** A note with no text yet takes the template of its new kind. */
  async #save(page: Owner, { kind: typed, aliases, needsLink }: Description): Promise<unknown> {
    const { index, store } = this.#core;
    const open = await store.load(page.path);
    const kind = kindKey(typed) || undefined;
    const text = (): string => open.state.doc.toString();
    const isBlank = !text()
      .slice(frontMatterSpan(text())?.end ?? 0)
      .trim();
    const keys = Object.keys(readFrontMatter(text(), true).data);
    if (kind !== page.noteKind) open.setFrontMatter([KIND], kind);
    if (needsLink !== !!page.needsLink) open.setFrontMatter([MENTIONS], needsLink ? false : undefined);
    if (aliases.join('\n') !== page.aliases.join('\n')) {
      open.setFrontMatter(
        [keys.find((key) => /^alias$/i.test(key)) ?? 'aliases'],
        aliases.length > 0 ? aliases : undefined,
      );
    }
    return this.#withTemplate(isBlank && kind !== page.noteKind ? kind : undefined, (body) => {
      if (body) open.dispatch({ changes: { from: open.state.doc.length, insert: body } });
      return index.settle();
    });
  }

  #withTemplate(kind: string | undefined, write: (body: string) => Promise<void>): Promise<unknown> {
    return this.#roll(kind, this.#core.settings.templates.get(kind ?? '')?.trim(), write);
  }

  async #roll(kind: string | undefined, template = '', write: (body: string) => Promise<void>): Promise<unknown> {
    const { stage } = this.#core;
    if (!/[{`]/.test(template)) return write(template && `${template}\n\n`);
    const [live, { rollTemplate }] = await Promise.all([this.#tables.load(), import('#shared/game/note-template.ts')]);
    let writing: Promise<void> | undefined;
    rollOrAsk(
      this.#core,
      `New ${kind}`,
      (dice) => rollTemplate(template, live.catalogue(), dice),
      ({ text, remarks }) => {
        if (remarks.length > 0) stage.notify(remarks.join(' '));
        return (writing = write(`${text}\n\n`));
      },
    );
    return writing;
  }
}

/** Words that would not count as a mention, such as “road”, become a link. */
function link({ view }: Pane, from: number, words: string, page: Owner): void {
  const insert = `[[${linkTo(readLink(page.link).target, words)}]]`;
  view.dispatch({ changes: { from, to: from + words.length, insert } });
}
