/**
 * The whole renderer in jsdom, over the real storage on a temporary folder. For tests named `*.window.test.ts`.
 *
 *     const rig = await openRig({ 'journal/001 Night.md': 'Is the gate guarded?' });
 *     rig.dice(2, 3, 5, 6);
 *     rig.press('Mod-2');
 *     expect(await rig.saved()).toContain('**Yes**');
 *
 * `rig.core` has the real store, panes, pen, ledger, indexer and commands. Whatever depends on layout, on the native
 * menu or on a host belongs in e2e/.
 */
import './stand-ins.ts';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { flushSync, mount, unmount } from 'svelte';
import { onTestFinished, vi } from 'vitest';
import type { Host } from '#shared/api.ts';
import { seededDice } from '#shared/dice/testing/expressions.ts';
import { openStorage, type Storage } from '../../../electron/storage/index.ts';
import App from '../../App.svelte';
import { FEATURES } from '../../features.ts';
import type { provideCore } from '../core.ts';
import { Session } from '../session.svelte.ts';
import { textOf } from './states.ts';

type Core = ReturnType<typeof provideCore>;

const STAMP = / <!-- .*? -->/g;
const CONTROLS = 'button, input, select, textarea, summary, [role=menuitem]';

/** A feature that adds nothing, and is handed each campaign before the others are. */
let latest: Core;
let nextFaces: number[] = [];
(FEATURES as unknown[]).unshift((core: Core) => {
  // Dice that a test leaves to chance fall the same way in every run. SEED=n tries others.
  const dice = seededDice(Number(process.env.SEED ?? 1));
  latest = core;
  nextFaces = [];
  Object.assign(core, { dice: (sides: number) => nextFaces.shift() ?? dice(sides) });
  return {};
});

/** Opens a campaign of these files (`campaign.md` is supplied) at the end of its latest entry, fully read. */
export async function openRig(files: Record<string, string> = {}, memory: Record<string, unknown> = {}): Promise<Rig> {
  const rig = new Rig();
  onTestFinished(() => rig.close());
  await rig.open(files, memory);
  return rig;
}

class Rig {
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), 'sortes-test-')));
  readonly folder = join(this.#root, 'The Salt Road');
  readonly #events = new EventTarget();
  readonly storage: Storage = openStorage({
    home: join(this.#root, 'home'),
    documents: this.#root,
    emit: (name, detail) => this.#events.dispatchEvent(new CustomEvent(name, { detail })),
  });
  core!: Core;
  #app: object | undefined;

  /** Requests that only a window or a browser can answer are let pass. */
  readonly host: Host = {
    call: async (name, ...params) => (name === 'app.start' ? this.#start() : this.storage.handlers[name]?.(...params)),
    on: (name, listener) => {
      const hear = (event) => listener(event.detail);
      this.#events.addEventListener(name, hear);
      return () => this.#events.removeEventListener(name, hear);
    },
  };

  #start() {
    return { ...this.storage.start(), host: 'browser', readOnly: false } as const;
  }

  async open(files: Record<string, string>, memory: Record<string, unknown>) {
    for (const [path, text] of Object.entries({ 'campaign.md': '---\nsortes: 1\n---\n', ...files })) {
      this.write(path, text);
    }
    const session = new Session(this.host, this.#start());
    const opened = await this.host.call('campaign.open', { folder: this.folder });
    session.opened = { ...opened, memory };
    this.#app = mount(App, { target: document.body, props: { session } });
    flushSync();
    this.core = latest;
    await latest.ledger.whole();
    await latest.store.load('campaign.md');
    flushSync();
  }

  /** Done for you when the test ends. */
  async close() {
    if (!this.#app) return;
    await this.core.store.flush();
    await this.core.index.settle();
    await unmount(this.#app);
    this.#app = undefined;
    await this.storage.close();
    rmSync(this.#root, { recursive: true, force: true });
  }

  /** Writes a file as another program would. */
  write(path: string, text: string) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), text);
  }

  /** A page's file, once all that was typed is saved. */
  async saved(path = this.core.journal.path!) {
    await this.core.store.flush();
    await this.host.call('pages.flush');
    return readFileSync(join(this.folder, path), 'utf8');
  }

  /** The page on screen without its stamps, and with `‸` for the cursor. */
  get text() {
    return textOf(this.core.journal.view.state).replace(STAMP, '');
  }

  get notices() {
    return this.core.stage.notices.map(({ text }) => text);
  }

  /** The faces of the next dice. */
  dice(...faces: number[]) {
    nextFaces = faces;
  }

  /** Clicks in the text: at an offset, or just after the first of these words. */
  moveTo(place: number | string) {
    const { view } = this.core.journal;
    const text = view.state.doc.toString();
    if (typeof place === 'string' && !text.includes(place)) throw new Error(`“${place}” is not on the page.`);
    view.focus();
    view.dispatch({ selection: { anchor: typeof place === 'string' ? text.indexOf(place) + place.length : place } });
    flushSync();
  }

  /** Types wherever the keyboard is. A `\n` is Enter. */
  type(text: string) {
    for (const key of text) this.press(key === '\n' ? 'Enter' : key);
  }

  /** Presses a key, spelled as CodeMirror does, wherever the keyboard is. */
  press(name: string) {
    const [key, ...held] = name.split(/-(?!$)/).reverse() as [string, ...string[]];
    const target = document.activeElement as HTMLElement;
    const modifiers = { ctrlKey: held.includes('Mod'), shiftKey: held.includes('Shift'), altKey: held.includes('Alt') };
    const event = new KeyboardEvent('keydown', { key, ...modifiers, bubbles: true, cancelable: true });
    if (target.dispatchEvent(event) && held.length === 0) this.#doAsBrowser(target, key);
    flushSync();
  }

  /** Clicks the control of this name with the mouse. `within` is the name of a part of the window. */
  click(name: string | RegExp, within?: string) {
    const control = this.control(name, within);
    const mouse = { bubbles: true, cancelable: true, detail: 1 };
    if (control.dispatchEvent(new MouseEvent('mousedown', mouse))) control.focus();
    control.dispatchEvent(new MouseEvent('click', mouse));
    flushSync();
  }

  /** Chooses from the menu that has just been opened. */
  async choose(title: string) {
    await vi.waitFor(() => this.part(this.core.stage.openMenu!.label, '[role=menu]'), { interval: 2 });
    this.click(title);
  }

  /** Replaces what a field holds. */
  fill(name: string, value: string | number) {
    const field = this.control(name) as HTMLInputElement;
    field.focus();
    field.value = String(value);
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    flushSync();
  }

  /** The control of this name. One in the open menu or form comes first. */
  control(name: string | RegExp, within?: string): HTMLElement {
    const places = within ? [this.part(within)] : [...document.querySelectorAll('[role=menu], [data-form]'), document];
    const controls = places.flatMap((place) => [...place.querySelectorAll<HTMLElement>(CONTROLS)]);
    const found = controls.find((each) => (typeof name === 'string' ? nameOf(each) === name : name.test(nameOf(each))));
    if (!found) throw new Error(`No control is called ${name}. There are: ${controls.map(nameOf).join(' | ')}`);
    return found;
  }

  /** The part of the window with this label: `Facts`, `Beats`, `The campaign`, or a form's title. */
  part(label: string, selector = '[aria-label]'): HTMLElement {
    const found = [...document.querySelectorAll<HTMLElement>(selector)].find((each) => each.ariaLabel === label);
    if (!found) throw new Error(`No part of the window is called “${label}”.`);
    return found;
  }

  /** What a part of the window says. */
  read(label: string) {
    return wordsOf(this.part(label));
  }

  #doAsBrowser(target: HTMLElement, key: string) {
    const { view } = this.core.journal;
    if (target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter')) target.click();
    else if ([...key].length > 1) return;
    else if (target === view.contentDOM) view.dispatch(view.state.replaceSelection(key), { userEvent: 'input.type' });
    else if (target instanceof HTMLInputElement) {
      if (target.type === 'number') target.value += key;
      else target.setRangeText(key, target.selectionStart!, target.selectionEnd!, 'end');
      target.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertText' }));
    }
  }
}

export type { Rig };

const wordsOf = (element: Element) => element.textContent.replace(/\s+/g, ' ').trim();

function nameOf(control: HTMLElement): string {
  const label = control.closest('label');
  return control.ariaLabel ?? wordsOf(label?.querySelector(':scope > span:first-child') ?? label ?? control);
}
