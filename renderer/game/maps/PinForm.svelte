<!-- @component Names a new pin: after a page that there is, a new note, or only with words. -->
<script lang="ts">
  import fuzzysort from 'fuzzysort';
  import { sameName } from '#shared/pages/names.ts';
  import { useCore } from '../../core/core.ts';
  import { Attempt } from '../../ui/attempt.svelte.ts';
  import Choices from '../../ui/Choices.svelte';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import { kindLabel } from '../../ui/page-kinds.ts';

  interface Offer {
    readonly name: string;
    readonly hint: string;
    /** The pin's name in its mark. */
    make(): string | Promise<string>;
  }

  const MOST_PAGES = 6;

  const { onpin, onclose }: { onpin: (name: string) => void; onclose: () => void } = $props();
  const { arranger, ledger } = useCore('arranger', 'ledger');
  const id = $props.id();
  const attempt = new Attempt();
  const pages = ledger.directory.pages.filter(({ kind }) => ['note', 'map', 'character'].includes(kind));
  let typed = $state('');

  const offers: Offer[] = $derived.by(() => {
    const name = typed.trim();
    const found = name
      ? fuzzysort.go(name, pages, { key: 'name', limit: MOST_PAGES, threshold: 0.5 }).map(({ obj }) => obj)
      : pages.slice(0, MOST_PAGES);
    const known = found.map((page) => ({ name: page.name, hint: kindLabel(page), make: () => `[[${page.link}]]` }));
    if (!name || known.some((each) => sameName(each.name, name))) return known;
    const makeNote = async (): Promise<string> => {
      const path = await arranger.create('note', name);
      return `[[${ledger.directory.at(path)?.link}]]`;
    };
    return [...known, { name, hint: 'A new note', make: makeNote }, { name, hint: 'Only a label', make: () => name }];
  });

  const box = new Combobox(id, { items: () => offers, onkey: ({ key }) => key === 'Escape' && (onclose(), true) });

  function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    return attempt.run(async () => {
      if (!box.chosen) throw new Error('Type the pin’s name.');
      onpin(await box.chosen.make());
      onclose();
    });
  }
</script>

<form class="stack" aria-label="New pin" onsubmit={send}>
  <div class="row">
    <input
      class="prose"
      {...box.field}
      aria-label="Name of the pin"
      placeholder="A note, a map, or a new name"
      bind:value={typed}
      oninput={() => box.reset()}
      {@attach (field) => field.focus()}
    />
    <button class="primary">Pin <span aria-hidden="true">↵</span></button>
  </div>
  <Choices {box} label="Pages" items={offers} nameOf={({ name }) => name} hintOf={({ hint }) => hint}>
    Type a name for it.
  </Choices>
  {#if attempt.error}<p class="error" role="alert">{attempt.error}</p>{/if}
</form>

<style>
  form {
    position: absolute;
    inset: 12px 16px auto;
    max-width: 380px;
    margin: 0 auto;
    padding: 12px 14px 14px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: var(--shadow);
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
