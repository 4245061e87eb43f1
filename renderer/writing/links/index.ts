import { acceptCompletion } from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { getAllContexts } from 'svelte';
import { readLink } from '#shared/markdown/links.ts';
import { completing } from '../../core/text/completing.ts';
import { mentionAt, mentionsOf } from '../../core/text/named.ts';
import type { Feature } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { constructs } from '../../ui/text/constructs.ts';
import { followClicks, INNER } from '../../ui/text/follow-clicks.ts';
import { Attachments } from './attachments.svelte.ts';
import Backlinks from './Backlinks.svelte';
import { completeLinks, OPENING } from './completion.ts';
import { completeHeadings, AT_HEADING } from './heading-completion.ts';
import { Card } from './hover.ts';
import { completeNames } from './name-completion.ts';
import NoteFoot from './NoteFoot.svelte';
import NoteHead from './NoteHead.svelte';
import { followNames, targetOf } from './pointed-name.ts';
import { redrawAsPagesChange } from './redrawing.svelte.ts';
import { LinkFollower } from './follower.ts';
import { linkAt, wikiLinks } from './wiki-links.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { withArgument } from '../../core/command.ts';
import './links.css';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** What stands between a link's brackets. */
    'link.follow': string;
  }
}

function linkAtCursor({ view: { state } }: Pane): string | undefined {
  return linkAt(state, state.selection.main.head)?.inner;
}

export default function links(
  core: Needs<'arranger' | 'commands' | 'host' | 'index' | 'ledger' | 'panes' | 'stage' | 'store'>,
): Feature {
  const { commands, ledger, panes, stage } = core;
  const context = getAllContexts();
  const followers = new Map<Pane, LinkFollower>();
  const cards = new Map<Pane, Card>();
  /** The pane that a link is not in. */
  const otherThan = (pane: Pane) => (): Pane => (pane === panes.beside ? panes.journal : panes.split());

  function editor(pane: Pane): Extension {
    const attachments = new Attachments(core, pane);
    const follower = new LinkFollower(core, pane, attachments);
    const card = new Card(core, pane, attachments, context);
    followers.set(pane, follower);
    cards.set(pane, card);
    const leadsSomewhere = (inner: string): boolean =>
      !ledger.isWhole ||
      !readLink(inner).target ||
      ledger.directory.find(inner) !== undefined ||
      attachments.mayHave(inner);
    redrawAsPagesChange(core, pane, attachments);

    function followClicked(inner: string, element: Element, { shiftKey }: MouseEvent): void {
      // The form for a new page opens at the cursor, which should then be by the link.
      const { view } = pane;
      const at = view.posAtDOM(element);
      if (!leadsSomewhere(inner)) {
        view.dispatch({ selection: { anchor: linkAt(view.state, at)?.to ?? at } });
        pane.focus();
      }
      stage.attempt(() => follower.follow(inner, shiftKey ? otherThan(pane) : undefined));
    }

    // A table's page has another use for the key, which a link under the cursor comes before.
    const followByKey = (event: KeyboardEvent): boolean =>
      commands.keys.commandsFor(event).some(({ id }) => id === 'link.follow') &&
      linkAtCursor(pane) !== undefined &&
      commands.run('link.follow');

    return [
      constructs.of(wikiLinks(leadsSomewhere)),
      completing(
        OPENING,
        completeLinks(() => ledger.directory),
      ),
      completing(AT_HEADING, completeHeadings(core, pane)),
      Prec.highest(keymap.of([{ key: 'Tab', run: acceptCompletion }, { any: (_view, event) => followByKey(event) }])),
      followClicks(INNER, followClicked),
      followNames(
        () => ledger.directory,
        (inner, { shiftKey }) => stage.attempt(() => follower.follow(inner, shiftKey ? otherThan(pane) : undefined)),
      ),
      completeNames(() => ledger.directory),
      card.onHover,
    ];
  }

  function nameAtCursor({ view: { state } }: Pane): string | undefined {
    return mentionAt(state, ledger.directory, state.selection.main.head)?.page.link;
  }

  /** Shows the card of the name at the cursor, or else of the last one before it. */
  function tellWho(): Promise<void> | undefined {
    const { view } = panes.active;
    const { head } = view.state.selection.main;
    const mention = mentionsOf(view.state, ledger.directory).findLast(({ from }) => from <= head);
    if (!mention) throw new Error('No name before the cursor has a page. Put the cursor on one first.');
    const isNear = mention.from >= view.state.doc.lineAt(head).from;
    return cards.get(panes.active)?.show(targetOf(view, isNear ? mention : { ...mention, from: head, to: head }));
  }

  function follow(
    inner = linkAtCursor(panes.active) ?? nameAtCursor(panes.active),
    into?: () => Pane,
  ): Promise<void> | undefined {
    if (!inner) throw new Error('Put the cursor on a [[link]] or a name first.');
    return followers.get(panes.active)?.follow(inner, into);
  }

  return {
    group: 'Going',
    editor,
    commands: [
      withArgument({
        id: 'link.follow',
        title: 'Follow the link',
        menu: 'View',
        key: 'Alt-Enter',
        inText: true,
        run: follow,
      }),
      {
        id: 'link.beside',
        title: 'Open the link in the other pane',
        menu: 'View',
        key: 'Alt-Shift-Enter',
        inText: true,
        run: () => follow(undefined, otherThan(panes.active)),
      },
      {
        id: 'link.who',
        title: 'Who is this?',
        menu: 'View',
        key: 'Mod-p',
        slash: 'who',
        isTuckedAway: () => true,
        needsState: true,
        run: tellWho,
      },
    ],
    panels: [
      { place: 'links', order: 10, component: Backlinks },
      { place: 'head', order: 1, component: NoteHead },
      { place: 'foot', order: 10, component: NoteFoot },
    ],
  };
}
