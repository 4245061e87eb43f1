<!-- @component Finds any command or page by a few letters. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { useCore } from '../core/core.ts';
  import { paletteChoices, type PaletteChoice } from './palette-choices.ts';
  import { Combobox } from '../ui/combobox.svelte.ts';
  import { keyLabel } from '../ui/keys.ts';

  /** With `pagesBeside` it offers only pages, to open beside the journal. */
  const { pagesBeside = false }: { pagesBeside?: boolean } = $props();
  const core = useCore('commands', 'features', 'ledger', 'panes', 'stage');
  const { stage } = core;
  const find = $derived(paletteChoices(core, pagesBeside));
  const id = $props.id();
  let words = $state('');
  const choices = $derived(find(words));
  const box = new Combobox(id, {
    items: () => choices,
    pick: (choice, { shiftKey }) => choose(choice, shiftKey),
    onkey({ key }): boolean {
      if (key === 'Escape') stage.closeDialog();
      return key === 'Escape';
    },
  });

  function choose(choice: PaletteChoice, beside: boolean): void {
    stage.closeDialog();
    stage.attempt(() => (beside && choice.beside ? choice.beside() : choice.run()));
  }
</script>

<dialog
  aria-label="Search or do"
  onclick={(event) => event.target === event.currentTarget && stage.closeDialog()}
  onclose={() => stage.closeDialog()}
  {@attach (dialog) => dialog.showModal()}
>
  <label>
    <Search size={17} />
    <input
      {...box.field}
      aria-label="Search or do"
      placeholder={pagesBeside ? 'A page to open beside the journal' : 'A command, a page, or words to search for'}
      spellcheck="false"
      bind:value={words}
      oninput={() => box.reset()}
    />
  </label>
  <div {...box.list} aria-label="Commands and pages" tabindex="-1">
    {#each choices as choice, index (choice)}
      <div {...box.option(index)} onpointermove={() => box.choose(index)}>
        <span>{choice.title}</span><kbd>
          {index === box.index && choice.beside ? `${keyLabel('Shift-Enter')} opens it beside · ` : ''}{choice.note}
        </kbd>
      </div>
    {/each}
  </div>
</dialog>

<style>
  dialog {
    width: 600px;
    margin-top: 12vh;
  }

  dialog::backdrop {
    background: #14100a33;
  }

  label {
    display: flex;
    align-items: center;
    padding-left: 16px;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
  }

  input {
    flex: 1;
    padding: 14px 10px;
    border: 0;
    outline: none;
    font-size: 16px;
  }

  [role='listbox'] {
    max-height: min(400px, 60vh);
    padding: 6px;
    overflow: auto;
    scroll-padding: 6px;
  }

  [role='option'] {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 16px;
    padding: 6px 10px;
    border-radius: 6px;
    cursor: pointer;
  }

  [aria-selected='true'] {
    background: var(--wash);
    color: var(--accent);
  }
</style>
