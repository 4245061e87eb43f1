import { ViewPlugin, type EditorView } from '@codemirror/view';
import { mount, unmount } from 'svelte';
import type { Needs } from '../../core/core.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { INNER } from '../../ui/text/follow-clicks.ts';
import type { Attachments } from './attachments.svelte.ts';
import { holds, pointedName, type Target } from './pointed-name.ts';

const REST_MS = 400;
/** Long enough for the pointer to cross from the link to its card. */
const CROSSING_MS = 200;

/** What the app's components are handed. */
type Context = Map<unknown, unknown>;
type Given = Needs<'index' | 'ledger' | 'stage'>;

/** The card of a link or a name. It stays while it is pointed at, and any key or click ends it. */
export class Card {
  readonly #core: Given;
  readonly #pane: Pane;
  readonly #attachments: Attachments;
  readonly #context: Context;
  readonly #frame = Object.assign(document.createElement('div'), { ariaLive: 'polite' });
  #target: Target | undefined;
  #mounted: object | undefined;
  #opening: ReturnType<typeof setTimeout> | undefined;
  #closing: ReturnType<typeof setTimeout> | undefined;

  /** Shows it for whatever the pointer rests on. */
  readonly onHover = ViewPlugin.define((view) => {
    const stop = new AbortController();
    const options = { capture: true, passive: true, signal: stop.signal };
    // Only a pointer that moves counts, so that typing a link under a resting one shows nothing.
    addEventListener('mousemove', (event) => this.#point(view, event), options);
    for (const name of ['keydown', 'mousedown', 'wheel']) addEventListener(name, () => this.#end(), options);
    return { destroy: () => (stop.abort(), this.#end()) };
  });

  constructor(core: Given, pane: Pane, attachments: Attachments, context: Context) {
    this.#context = context;
    this.#core = core;
    this.#pane = pane;
    this.#attachments = attachments;
  }

  async show(target: Target): Promise<void> {
    this.#close();
    this.#target = target;
    const { inner, box } = target;
    const page = this.#core.ledger.directory.find(inner);
    (this.#pane.view.dom.closest('main') ?? document.body).append(this.#frame);
    const [{ default: Preview }, [read], file] = await Promise.all([
      import('./Preview.svelte'),
      this.#core.index.read(page ? [page.path] : []),
      page ? undefined : this.#attachments.find(inner),
    ]);
    if (this.#target !== target) return;
    const props = { inner, page, file, text: read?.text ?? '', linkBox: box, from: this.#pane.page };
    this.#mounted = mount(Preview, { target: this.#frame, props, context: this.#context });
  }

  #point(view: EditorView, event: MouseEvent): void {
    const { target, buttons } = event;
    if (!(target instanceof Element)) return;
    clearTimeout(this.#opening);
    if (this.#target && (this.#frame.contains(target) || holds(this.#target.box, event))) {
      clearTimeout(this.#closing);
      this.#closing = undefined;
      return;
    }
    if (this.#target) this.#closing ??= setTimeout(() => this.#close(), CROSSING_MS);
    // Outside the text only links have cards, such as the pins of a map.
    const part = target.closest(`[${INNER}]`) ? this.#pane.frame : view.contentDOM;
    if (buttons !== 0 || !part?.contains(target)) return;
    this.#opening = setTimeout(() => this.#core.stage.attempt(() => this.#rest(view, target, event)), REST_MS);
  }

  #rest(view: EditorView, pointed: Element, event: MouseEvent): Promise<void> | undefined {
    const link = pointed.isConnected ? pointed.closest(`[${INNER}]`) : null;
    const target = link
      ? { inner: link.getAttribute(INNER) ?? '', box: link.getBoundingClientRect() }
      : pointedName(view, this.#core.ledger.directory, event);
    return target && this.show(target);
  }

  #end(): void {
    clearTimeout(this.#opening);
    if (this.#target) this.#close();
  }

  #close(): void {
    clearTimeout(this.#closing);
    if (this.#mounted) void unmount(this.#mounted);
    this.#target = this.#mounted = this.#closing = undefined;
    this.#frame.remove();
  }
}
