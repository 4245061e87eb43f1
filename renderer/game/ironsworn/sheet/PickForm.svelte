<!-- @component Does one of a list of things, found by a few letters. -->
<script lang="ts" module>
  export interface Deed {
    readonly name: string;
    readonly hint: string;
    /** Markdown, shown while it is the chosen one. */
    readonly text?: string;
    run(pays: boolean): void;
  }
</script>

<script lang="ts">
  import { holdsAll, readTerms } from '#shared/search/terms.ts';
  import { withoutLinks } from '#shared/systems/ironsworn/links.ts';
  import { fold } from '#shared/text/fold.ts';
  import Choices from '../../../ui/Choices.svelte';
  import { Combobox } from '../../../ui/combobox.svelte.ts';
  import Form from '../../../ui/Form.svelte';
  import RuleText from '../../common/RuleText.svelte';

  /** `price` is the label of a box, for what can be paid for. */
  type Props = { title: string; submit: string; deeds: readonly Deed[]; price?: string };

  const { title, submit, deeds, price }: Props = $props();
  const id = $props.id();
  let query = $state('');
  let pays = $state(true);
  const found = $derived(deeds.filter(({ name }) => holdsAll(fold(name), readTerms(query))));
  const box = new Combobox(id, { items: () => found });

  function send(): void {
    if (!box.chosen) throw new Error(`Nothing here is called “${query}”.`);
    box.chosen.run(price !== undefined && pays);
  }
</script>

<Form {title} {submit} onsubmit={send}>
  <input {...box.field} aria-label={title} placeholder="Which?" bind:value={query} oninput={() => box.reset()} />
  <Choices
    {box}
    label="Choices"
    items={found}
    nameOf={({ name }) => name}
    hintOf={({ hint }) => hint}
    rows={Math.min(6, deeds.length)}
  >
    Nothing here has such a name.
  </Choices>
  {#if box.chosen?.text}<RuleText text={withoutLinks(box.chosen.text)} />{/if}
  {#snippet footer()}
    {#if price}<label class="row"><input type="checkbox" bind:checked={pays} />{price}</label>{/if}
  {/snippet}
</Form>
