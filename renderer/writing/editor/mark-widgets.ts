import { WidgetType, type EditorView } from '@codemirror/view';
import { showMark } from '#shared/game/marks.ts';
import type { Mark } from '#shared/game/systems.ts';
import type { MarkBase, Shown } from '#shared/marks/kind.ts';
import { unlink } from '#shared/markdown/links.ts';
import { isBookkeeping, markElement } from '../../core/text/mark-rows.ts';
import type { MarkMenu } from './mark-menu.ts';

const COPY = 'This mark stands somewhere else too, and counts only there.';

const element = (tag: 'span' | 'button', className: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { className, textContent });

/** All that went into a mark whose drawing leaves some of it out, for its tooltip. */
export function inFull({ subject, notes = [], dice = [], working }: Shown): string {
  const faces = working ?? dice.map((die) => die.face).join(' ');
  return unlink([subject, ...notes.filter((note) => typeof note === 'string'), faces].filter(Boolean).join(' · '));
}

/** What a mark shows besides itself. */
export interface MarkState {
  readonly offers: readonly string[];
  readonly isCopy: boolean;
  /** The cursor or the selection is on it. */
  readonly isChosen: boolean;
  readonly lead: string | undefined;
}

export class MarkWidget extends WidgetType {
  constructor(
    readonly menu: MarkMenu,
    readonly mark: Mark,
    /** The first mark of its row. */
    readonly head: MarkBase,
    readonly state: MarkState,
  ) {
    super();
  }

  override eq({ mark, head, state }: MarkWidget): boolean {
    return mark === this.mark && head === this.head && JSON.stringify(state) === JSON.stringify(this.state);
  }

  override toDOM(view: EditorView): HTMLElement {
    const { offers, isCopy, isChosen, lead } = this.state;
    const dom = markElement(this.mark, this.head, lead);
    dom.classList.toggle('cm-mark-chosen', isChosen);
    if (isBookkeeping(this.mark)) dom.title = inFull(showMark(this.mark));
    const extras = element('span', 'cm-mark-extras', '');
    if (isCopy) extras.append(Object.assign(element('span', 'cm-mark-copy', 'copy'), { title: COPY }));
    for (const offer of offers) {
      const button = element('button', 'button small', offer);
      button.dataset.offer = offer;
      extras.append(Object.assign(button, { tabIndex: -1 }));
    }
    if (extras.firstChild) (dom.querySelector('.mark-words, .mark-small') ?? dom.lastElementChild)?.after(extras);
    const more = Object.assign(element('button', 'cm-mark-more', '···'), { tabIndex: -1, ariaLabel: 'Mark menu' });
    dom.append(more);
    return answerClicks(dom, view, this.menu);
  }

  /** A link inside the mark is the editor's to follow. */
  override ignoreEvent(event: Event): boolean {
    return !isOnLink(event);
  }
}

/** The label of a beat, before its title. */
export class BadgeWidget extends WidgetType {
  readonly text: string;

  constructor(
    readonly menu: MarkMenu,
    mark: Mark,
  ) {
    super();
    const { label, notes = [] } = showMark(mark);
    this.text = [label, ...notes.filter((note) => typeof note === 'string')].join(' · ');
  }

  override eq(other: BadgeWidget): boolean {
    return other.text === this.text;
  }

  override toDOM(view: EditorView): HTMLElement {
    return answerClicks(element('span', 'cm-badge', this.text), view, this.menu);
  }
}

function isOnLink({ target }: Event): boolean {
  return target instanceof Element && target.closest('[data-link]') !== null;
}

function answerClicks(dom: HTMLElement, view: EditorView, menu: MarkMenu): HTMLElement {
  // The cursor stays in the story, wherever a mark is clicked.
  dom.onmousedown = (event): void => event.preventDefault();
  dom.onclick = dom.oncontextmenu = (event: MouseEvent): void => {
    if (isOnLink(event)) return;
    event.preventDefault();
    const offer = (event.target as Element).closest<HTMLElement>('[data-offer]')?.dataset.offer;
    if (offer) menu.takeOffer(view.posAtDOM(dom), offer);
    else menu.openAt(view.posAtDOM(dom), dom);
  };
  return dom;
}
