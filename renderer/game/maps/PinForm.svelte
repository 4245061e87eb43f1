<!-- @component Names a pin: after a page that there is, a new note, or only with words. -->
<script lang="ts">
  import fuzzysort from 'fuzzysort';
  import { untrack } from 'svelte';
  import { unlink } from '#shared/markdown/links.ts';
  import { sameName } from '#shared/pages/names.ts';
  import type { Pin } from '#shared/systems/maps/pins.ts';
  import { useCore } from '../../core/core.ts';
  import { Attempt } from '../../ui/attempt.svelte.ts';
  import Choices from '../../ui/Choices.svelte';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import { kindLabel } from '../../ui/page-kinds.ts';
  import Tick from '../../ui/Tick.svelte';

  interface Offer {
    readonly name: string;
    readonly hint: string;
    /** The pin's name in its mark. */
    make(): string | Promise<string>;
  }

  const MOST_PAGES = 6;

  interface Props {
    /** The pin that is getting a new name. With none, the pin is new. */
    pin?: Pin;
    onpin: (name: string, isPrivate: boolean) => unknown;
    onclose: () => void;
  }

  const { pin, onpin, onclose }: Props = $props();
  const { arranger, ledger } = useCore('arranger', 'ledger');
  const id = $props.id();
  const attempt = new Attempt();
  const pages = ledger.directory.pages.filter(({ kind }) => ['note', 'map', 'character'].includes(kind));
  let typed = $state(untrack(() => unlink(pin?.name ?? '')));
  let isPrivate = $state(false);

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
    const fresh = [
      { name, hint: 'A new note', make: makeNote },
      { name, hint: 'Only a label', make: () => name },
    ];
    return [...known, ...(pin && !pin.page ? fresh.reverse() : fresh)];
  });

  const box = new Combobox(id, { items: () => offers, onkey: ({ key }) => key === 'Escape' && (onclose(), true) });

  function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    return attempt.run(async () => {
      if (!box.chosen) throw new Error('Type the pin’s name.');
      await onpin(await box.chosen.make(), isPrivate);
      onclose();
    });
  }
</script>

<form class="stack" aria-label={pin ? 'Rename the pin' : 'New pin'} onsubmit={send}>
  <div class="row">
    <input
      class="prose"
      {...box.field}
      aria-label="Name of the pin"
      placeholder="A note, a map, or a new name"
      bind:value={typed}
      oninput={() => box.reset()}
      {@attach (field) => (field.focus(), field.select())}
    />
    <button class="primary">{pin ? 'Rename' : 'Pin'} <span aria-hidden="true">↵</span></button>
  </div>
  <Choices {box} label="Pages" items={offers} nameOf={({ name }) => name} hintOf={({ hint }) => hint}>
    Type a name for it.
  </Choices>
  {#if !pin}<Tick label="Private: in an aside, and in no export" bind:checked={isPrivate} />{/if}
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
