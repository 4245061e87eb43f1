<!-- @component Takes the player through the conflicts, one at a time. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Conflict, Reply } from '#shared/api.ts';
  import { both, disputedMarks, disputedSettings } from '#shared/merge/both.ts';
  import { fileStem } from '#shared/pages/paths.ts';
  import { lineChanges } from '#shared/text/changes.ts';
  import { useCore } from '../../core/core.ts';
  import { Attempt } from '../../ui/attempt.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { takeFocus } from '../../ui/focus.ts';
  import Comparison from './Comparison.svelte';
  import Footer from './Footer.svelte';
  import { nameAt, textAt } from './page-text.ts';
  import { nameSides, textOf } from './sides.ts';

  interface Shown extends Conflict {
    readonly sides: Reply<'conflict.read'>;
    /** The page's text and the copy's. Null where there is no such file, or it cannot be read. */
    readonly left: string | null;
    readonly right: string | null;
  }

  const core = useCore('arranger', 'host', 'ledger', 'panes', 'stage', 'store');
  const { arranger, host, panes, stage, store } = core;
  const attempt = new Attempt();
  let conflicts: Conflict[] | null = $state.raw(null);
  let position = $state(0);
  let shown: Shown | null = $state.raw(null);
  /** The text being put together by hand. */
  let draft: string | null = $state(null);

  /** Which side a mark or a setting is taken from if the two have it differently. */
  let marksFrom: 'left' | 'right' = $state('left');
  const names = $derived.by(() => nameSides(shown?.sides.page ?? null, shown?.sides.copy ?? null));
  const faults = $derived.by(() =>
    [shown?.sides.page, shown?.sides.copy].flatMap((side, index) =>
      side && 'fault' in side ? `“${index === 0 ? shown?.path : shown?.copy}” cannot be read. ${side.fault}` : [],
    ),
  );
  const disputed = $derived.by(() => whatDiffers(shown?.left ?? '', shown?.right ?? ''));

  /** Of what can count in only one version: `A mark differs`, `2 marks and “cards” differ`. Empty if nothing does. */
  function whatDiffers(left: string, right: string): string {
    const [marks, settings] = [disputedMarks(left, right).length, disputedSettings(left, right)];
    const things = [
      ...(marks === 0 ? [] : [marks === 1 ? 'A mark' : `${marks} marks`]),
      ...settings.map((key) => `“${key}”`),
    ];
    return things.length === 0 ? '' : `${things.join(' and ')} ${marks + settings.length === 1 ? 'differs' : 'differ'}`;
  }

  async function show(wanted: (all: Conflict[]) => number): Promise<void> {
    await store.flush();
    const all = await host.call('conflicts.list');
    position = Math.max(0, wanted(all)) % (all.length || 1);
    const conflict = all[position];
    const sides = conflict && (await host.call('conflict.read', conflict));
    shown = sides ? { ...conflict, sides, left: textOf(sides.page), right: textOf(sides.copy) } : null;
    conflicts = all;
    draft = null;
    marksFrom = 'left';
  }

  const joined = (left: string, right: string): string =>
    marksFrom === 'left' ? both(left, right) : both(right, left);

  onMount(() => attempt.run(() => show((all) => all.findIndex(({ path }) => path === panes.active.path))));

  function settle(act: () => Promise<unknown>, outcome: string): Promise<void> {
    return attempt.run(async () => {
      await act();
      await show(() => position);
      if (shown) return;
      stage.closeDialog();
      stage.notify(outcome);
    });
  }

  function keep({ path, copy, left }: Shown, text: string): Promise<void> {
    const resolve = async (): Promise<void> => {
      if ((await textAt(core, path)) !== left) {
        await show(() => position);
        throw new Error('The page has changed again. Compare the two once more.');
      }
      await core.store.undoably(() => host.call('conflict.resolve', { path, copy, text }));
    };
    return settle(resolve, 'Resolved. The other version is in the trash.');
  }

  function separate({ copy, sides: { asPage: to } }: Shown): Promise<void> {
    return settle(
      () => arranger.apply('Keep apart', [{ op: 'move', path: copy, to }]),
      `“${fileStem(to)}” is now a page.`,
    );
  }

  const discard = ({ copy }: Shown): Promise<void> =>
    settle(
      () => arranger.apply('Resolve a conflict', [{ op: 'trash', path: copy }]),
      'The other version is in the trash.',
    );

  function startAtDifference(field: HTMLTextAreaElement): void {
    const at = untrack(() => lineChanges(shown?.left ?? '', shown?.right ?? '')[0]?.from ?? 0);
    field.setSelectionRange(at, at);
    field.focus();
  }
</script>

<Dialog
  title={shown ? `Two versions of “${nameAt(core, shown.path)}”` : 'Conflicts'}
  size={conflicts?.length === 0 ? 'small' : 'large'}
>
  {#if shown}
    {const { left, right } = $derived(shown)}
    <div class="conflict">
      <div class="about">
        <p class="hint">
          The version on the right is in “{shown.copy}”. It counts for nothing in the game until you choose.
          {#if left === null && faults.length === 0}The page itself is no longer there.{/if}
        </p>
        {#if conflicts && conflicts.length > 1}
          <button class="button small" onclick={() => attempt.run(() => show(() => position + 1))}>
            {position + 1} of {conflicts.length}: next
          </button>
        {/if}
      </div>
      {#each faults as fault (fault)}<p class="error">{fault}</p>{/each}
      {#key shown}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="sides" role="region" aria-label="The two versions" tabindex="0" {@attach takeFocus}>
          <Comparison
            left={{ title: names[0].title, text: left ?? '' }}
            right={{ title: names[1].title, text: right ?? '' }}
          />
        </div>
      {/key}
      {#if draft !== null}
        <textarea class="prose" aria-label="The text to keep" bind:value={draft} {@attach startAtDifference}></textarea>
      {:else if disputed}
        <div class="marks">
          <p>
            {disputed}, and only one version can count. With both texts, keep the one on the
          </p>
          <Choice
            label="The marks to keep"
            options={[
              { value: 'left' as const, label: 'Left' },
              { value: 'right' as const, label: 'Right' },
            ]}
            bind:value={marksFrom}
          />
        </div>
      {/if}
    </div>
  {:else if conflicts}
    <p>No page has two versions.</p>
  {/if}

  {#snippet footer()}
    <Footer {attempt} idle={!shown} hint="What you do not keep stays in the history or the trash.">
      {#if shown}
        {const conflict = $derived(shown)}
        {const { left, right } = $derived(shown)}

        {#if draft !== null}
          <button class="button" onclick={() => (draft = null)}>Back</button>
          <button class="primary" onclick={() => keep(conflict, draft ?? '')}>Keep this text</button>
        {:else}
          <button class="button" onclick={() => separate(conflict)}>Keep as two pages</button>
          {#if left !== null && right !== null}
            <button class="button" onclick={() => (draft = joined(left, right))}>Edit…</button>
          {/if}
          <button class="button" onclick={() => discard(conflict)}>Keep {names[0].short}</button>
          {#if right !== null && faults.length === 0}
            <button class="button" onclick={() => keep(conflict, right)}>Keep {names[1].short}</button>
          {/if}
          {#if left !== null && right !== null}
            <button class="primary" onclick={() => keep(conflict, joined(left, right))}>Keep both</button>
          {/if}
        {/if}
      {/if}
    </Footer>
  {/snippet}
</Dialog>

<style>
  .conflict {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
  }

  .about {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    overflow-wrap: anywhere;
  }

  .marks {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .sides,
  textarea {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -2px;
    resize: none;
  }
</style>
