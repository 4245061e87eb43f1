import { isOwner, type Owner } from '#shared/pages/directory.ts';
import { hasTemplate, USUAL_KINDS } from '#shared/pages/note-kinds.ts';
import { withArgument, type Command } from '../../core/command.ts';
import type { Feature } from '../../core/feature.ts';
import { useTables } from '../common/tables/tables.ts';
import { rolledName } from './name-in-hand.ts';
import { Notes, type Given } from './notes.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The kind of note. */
    'page.newNote': string;
    'note.describe': Owner;
    'note.rollDetails': Owner;
  }
}

/** Making notes from the story, and their kinds, templates and names. */
export default function notes(core: Given): Feature {
  const { ledger, panes, store } = core;
  const notes = new Notes(core, useTables());
  const making = { menu: 'File', needsState: true, when: () => !store.readOnly } as const;

  const ofKind = (kind: string): Command => ({
    ...making,
    id: `note.make.${kind}`,
    title: `Make this a ${kind}`,
    slash: kind,
    isTuckedAway: () => true,
    run: () => notes.fromStory(kind),
  });

  function describe(page = panes.active.page): void {
    if (!page || !isOwner(page)) throw new Error('Open a note or a character first.');
    notes.describe(page);
  }

  function rollDetails(page = panes.active.page): unknown {
    if (page?.kind !== 'note' || !isOwner(page) || !hasTemplate(core.settings.templates, page.noteKind)) {
      throw new Error('Open a note whose kind has a template first. Settings has them, under Notes.');
    }
    return notes.rollDetails(page);
  }

  return {
    group: 'Notes',
    commands: [
      withArgument({
        id: 'page.newNote',
        title: 'New note',
        menu: 'File',
        group: 'New',
        run: (kind) => notes.create(kind),
      }),
      {
        ...making,
        id: 'note.make',
        title: 'Make this a page',
        key: 'Mod-Shift-p',
        spareKey: 'Mod-Alt-p',
        slash: 'page',
        isTuckedAway: () => true,
        run: () => notes.fromStory(),
      },
      ...USUAL_KINDS.map(ofKind),
      withArgument({ ...making, id: 'note.describe', title: 'Kind and names of this page…', run: describe }),
      withArgument({ ...making, id: 'note.rollDetails', title: 'Roll this note’s details', run: rollDetails }),
    ],
    settings: [{ title: 'Notes', holds: ['Templates for notes'], load: () => import('./Templates.svelte') }],
    markActions({ mark }) {
      const rolled = rolledName(mark);
      if (!rolled || ledger.directory.owner(rolled.name)) return [];
      return [{ title: 'Make this a page', run: () => notes.fromName(rolled) }];
    },
  };
}
