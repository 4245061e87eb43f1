<!-- @component Brings foes into the fight, made on the spot or from a note. It also edits the mark of one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { withoutPrivate } from '#shared/markdown/private.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { nameKey } from '#shared/pages/names.ts';
  import { foeMarks, MOST_FOES, offeredFigures } from '#shared/systems/sheets/foe-making.ts';
  import { figureWords, type FoeMark } from '#shared/systems/sheets/foe.ts';
  import { foeOwner } from '#shared/systems/sheets/holder.ts';
  import { useCore } from '../../core/core.ts';
  import type { MarkAt } from '../../core/feature.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import Fields from '../common/sheet/Fields.svelte';
  import NameInput from '../common/sheet/NameInput.svelte';
  import { playOf } from '../common/sheet/play.ts';
  import { editFoe } from './acts.ts';

  /** The figures that were last typed for each name, of which it keeps so many. */
  const [LAST, MOST_KEPT] = ['foes.last', 40];

  const props: { name?: string; at?: MarkAt<FoeMark>; onmade?: (foes: Owner[]) => unknown } = $props();
  const { at, onmade, ...opening } = untrack(() => ({ ...props }));
  const core = useCore('arranger', 'dice', 'index', 'ledger', 'memory', 'pen', 'settings', 'stage', 'store');
  const { index, ledger, memory, pen } = core;
  const { party } = useCast();
  const last = memory.get<[name: string, figures: string][]>(LAST, []);
  const names = [
    ...new Set([...last.map(([name]) => name), ...ledger.directory.ofKind('note').map(({ name }) => name)]),
  ];
  const play = $derived(playOf(core, at ? ledger.stateBefore(at) : pen.state()));

  let name = $state(at?.mark.name ?? opening.name ?? '');
  let count: number | null = $state(1);
  /** Undefined until the player touches it. */
  let typed = $state(at?.mark.figures.map(figureWords).join(', '));
  let read: { owner: Owner; words: string } | undefined = $state.raw();

  const note = $derived(ledger.directory.owner(at?.mark.note ?? name.trim()) ?? undefined);
  const offered = $derived.by(() => {
    const usual = offeredFigures(play, party);
    const noted = note
      ? offeredFigures(play, party, { owner: note, words: read?.owner === note ? read.words : '' })
      : usual;
    return noted === usual ? (last.find(([each]) => nameKey(each) === nameKey(name))?.[1] ?? usual) : noted;
  });
  const figures = $derived(typed ?? offered);

  async function readNote(owner: Owner): Promise<void> {
    const [page] = await index.read([owner.path]);
    if (owner === note) read = { owner, words: withoutPrivate(page?.text ?? '') };
  }
  $effect(() => {
    if (note) core.stage.attempt(() => readNote(note));
  });

  function write(marks: FoeMark[]): void {
    const [edited] = marks;
    if (at && edited) return core.stage.attempt(() => editFoe(core, at, edited));
    memory.set(
      LAST,
      [[name.trim(), figures], ...last.filter(([each]) => nameKey(each) !== nameKey(name))].slice(0, MOST_KEPT),
    );
    pen.write(marks);
    onmade?.(marks.map((mark) => foeOwner(mark.name)));
  }

  function send(): Promise<void> | void {
    const { where } = core.stage.openForm ?? {};
    const make = (): void => {
      const [foes, before] = [{ name, count: count ?? 1, figures, note }, play];
      core.stage.at(where, () =>
        rollOrAsk(core, `Dice for ${name}`, (dice) => foeMarks(before, party, foes, dice), write),
      );
    };
    return note && typed === undefined && read?.owner !== note ? readNote(note).then(make) : make();
  }
</script>

<Form title={at ? 'A foe' : 'Add a foe'} submit={at ? 'Save' : 'Add'} onsubmit={send}>
  <Fields>
    <Field label="Name"><NameInput {names} first bind:value={name} /></Field>
    {#if !at}<Field label="How many"><input type="number" min="1" max={MOST_FOES} bind:value={count} /></Field>{/if}
  </Fields>
  <Field label="Figures">
    <input
      autocomplete="off"
      spellcheck="false"
      maxlength="500"
      placeholder="Health 2d4, Armour 12"
      bind:value={() => figures, (value) => (typed = value)}
    />
  </Field>
  {#snippet footer()}
    <span class="hint" role="status">{note ? `From the page “${note.name}”` : 'A new name, or that of a note.'}</span>
  {/snippet}
  {#snippet rule()}<p>
      A foe has a sheet until the fight ends, and needs no page. Each rolls its own dice. Harm one with
      <code>/health goblin 2 -3</code>, or all of them with <code>/health foes -3</code>.
    </p>{/snippet}
</Form>
