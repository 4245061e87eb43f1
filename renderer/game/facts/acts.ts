/** What a player can do with a Fact or Theme. */
import { isAbout, renaming } from '#shared/game/fact-history.ts';
import { sameOwner } from '#shared/ledger/key.ts';
import { unlink } from '#shared/markdown/links.ts';
import { ownerOfPage, isOwner, type Owner } from '#shared/pages/directory.ts';
import { overlapMark, pinMark } from '#shared/systems/facts/arranged.ts';
import { factKey, overlapping, type Fact, type Facts, type Sort } from '#shared/systems/facts/fact.ts';
import { changeMark, endMark, type FactMark } from '#shared/systems/facts/stated.ts';
import type { MarkAction, MarkAt } from '../../core/feature.ts';
import { editWithOthers } from '../common/edit-with-others.ts';
import { fixName } from '../common/fix-name.ts';
import { ownerOf } from '../../core/owners.ts';
import type { Needs } from '../../core/core.ts';
import { established, unclaimed, type FactDraft } from '../common/facts/fact-draft.ts';
import FactForm from '../common/facts/FactForm.svelte';
import type { MenuItem } from '../../ui/stage.svelte.ts';
import PickForm from './PickForm.svelte';
import { statementOf } from './statement.ts';

type Given = Needs<'arranger' | 'commands' | 'ledger' | 'moment' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'>;

const ownersOf = (core: Given): Owner[] => core.ledger.directory.pages.filter(isOwner);

/** A Fact as a change will find it. A panel may be showing it as it was further up. */
function standing({ pen }: Needs<'pen'>, shown: Fact): Fact {
  const fact = pen.now().facts.get(factKey(shown));
  if (!fact) throw new Error(`“${unlink(shown.name)}” has ended or changed further down.`);
  return fact;
}

export function add(core: Given, sort: Sort): void {
  const { ledger, pen, stage } = core;
  const where = stage.acting;
  const establish = (draft: FactDraft): void =>
    stage.at(where, () => pen.record([established(unclaimed(draft, pen.now().facts))]));
  stage.form(FactForm, {
    title: `New ${sort}`,
    submit: 'Establish',
    start: { sort, owner: ownerOfPage(core.panes.active.page), name: '', value: 1 },
    owners: ownersOf(core),
    onsubmit: (draft) => (ledger.isWhole ? establish(draft) : ledger.whole().then(() => establish(draft))),
  });
}

export function change(core: Given, shown: Fact): void {
  const fact = standing(core, shown);
  core.stage.form(FactForm, {
    title: 'Change from now on',
    submit: 'Change',
    start: fact,
    hint: 'Earlier entries keep it as it was.',
    onsubmit(draft): void {
      const { name, value } = unclaimed(draft, core.pen.now().facts, fact);
      if (name !== fact.name || value !== fact.value) core.pen.record([changeMark(fact, name, value)]);
    },
  });
}

export function rename(core: Given, fact: Fact): void {
  const { ledger } = core;
  fixName(core, fact.name, (to) => renaming(fact, to, ledger));
}

export function end(core: Given, fact: Fact): void {
  core.pen.record([endMark(standing(core, fact))]);
}

export function togglePin(core: Given, fact: Fact): void {
  core.pen.record([pinMark(standing(core, fact), !fact.pinned)]);
}

export function overlap(core: Given, shown: Fact): void {
  const fact = standing(core, shown);
  const { facts } = core.pen.now();
  const others: Facts = new Map([...facts].filter(([key]) => key !== factKey(fact)));
  core.stage.form(PickForm, {
    title: `“${unlink(fact.name)}” overlaps`,
    submit: 'Mark',
    facts: others,
    hint: 'Weighed together, only the larger counts.',
    onpick: (other) => core.pen.record([overlapMark(fact, other)]),
  });
}

export function menuOf(core: Given, fact: Fact): MenuItem[][] {
  const { commands, moment, panes, store } = core;
  const when = (holds: boolean, item: MenuItem): MenuItem[] => (holds ? [item] : []);
  const go = { title: 'Go to its line', run: () => panes.go(fact.place) };
  if (store.readOnly) return [[go]];
  const canAsk = commands.has('oracle.ask');
  return [
    [
      go,
      ...when(canAsk && fact.sort === 'Fact', {
        title: 'Answer a question by it…',
        run: () => commands.run('oracle.byFact', fact),
      }),
    ],
    [
      { title: 'Change from now on…', run: () => change(core, fact) },
      { title: 'Fix the name everywhere…', run: () => rename(core, fact) },
      { title: fact.pinned ? 'Unpin' : 'Pin', run: () => togglePin(core, fact) },
      { title: 'Mark as overlapping…', run: () => overlap(core, fact) },
      ...when(overlapping(fact, moment.state.facts).length > 0, {
        title: 'Stop overlapping',
        run: () => core.pen.record([overlapMark(standing(core, fact), null)]),
      }),
    ],
    [
      ...when(canAsk, {
        title: 'Ask whether it has ended…',
        run: () => commands.run('oracle.end', standing(core, fact)),
      }),
      { title: 'End', run: () => end(core, fact) },
    ],
  ];
}

/** Saves the edit of a line that states a Fact. A new name reaches the Fact's other lines, which would be left without one. */
function restate(core: Given, at: MarkAt<FactMark>, draft: FactDraft): Promise<void> | void {
  const { ledger, pen } = core;
  const old = { owner: ownerOf(core, at), name: at.mark.name };
  for (const { facts } of [ledger.stateBefore(at), ledger.latest()]) unclaimed(draft, facts, old);
  const isRenamed = sameOwner(old.owner, draft.owner) && draft.name !== old.name;
  const marks = isRenamed ? ledger.counted() : [];
  if (marks.filter((each) => isAbout(each, old)).length < 2) return pen.replace([at, [established(draft)]]);
  const rename = renaming(old, draft.name, ledger);
  return editWithOthers(core, at, old.name, (each, isEdited) => {
    const renamed = rename(each);
    return isEdited ? established(draft) : renamed;
  });
}

/** An oracle's answer can become a Fact, and a Fact's own mark can be edited. */
export function markActions(core: Given, at: MarkAt): MarkAction[] {
  const { ledger, pen, stage } = core;
  const { mark } = at;
  const open = (title: string, submit: string, start: FactDraft, onsubmit: (draft: FactDraft) => unknown): void =>
    stage.form(FactForm, { title, submit, start, owners: ownersOf(core), onsubmit });

  if (mark.kind === 'oracle') {
    const page = ledger.directory.at(at.page);
    const establish = (draft: FactDraft): void =>
      page?.kind === 'entry'
        ? pen.replace([at, [mark, established(unclaimed(draft, ledger.stateBefore(at).facts))]])
        : pen.record([established(unclaimed(draft, pen.now().facts))]);
    const start = { sort: 'Fact', owner: ownerOfPage(page), value: 1 } as const;
    const run = (): void =>
      open('New Fact', 'Establish', { ...start, name: statementOf(mark.question, mark.answer) }, establish);
    return [{ title: 'Make it a Fact…', run }];
  }
  if (mark.kind !== 'fact' || mark.isCondition) return [];
  const run = (): void =>
    open(`Edit this ${mark.sort}`, 'Save', { ...mark, owner: ownerOf(core, at) }, (draft) =>
      restate(core, { ...at, mark }, draft),
    );
  return [{ title: 'Edit…', run }];
}
