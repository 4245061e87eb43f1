<!--
  @component Where the faces of real dice are typed, for `rollWith`. For a player who rolls real dice, its form is not
  sent before they have been here.
-->
<script lang="ts">
  import { useCore } from '../../../core/core.ts';
  import Field from '../../../ui/Field.svelte';
  import { rollsRealDice } from '../rolls.ts';

  interface Props {
    value: string;
    /** The dice to throw, in the order that their faces are typed: `d6, 2d10`. */
    dice: string;
    label?: string;
    inline?: boolean;
  }

  let { value = $bindable(), dice, label = 'Real dice', inline }: Props = $props();
  const core = useCore('settings');
  let isVisited = false;

  function waitForFaces(input: HTMLInputElement): () => void {
    const { form } = input;
    const hold = (event: Event): void => {
      if (isVisited || value.trim() || !rollsRealDice(core)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      input.focus();
    };
    form?.addEventListener('submit', hold, true);
    return () => form?.removeEventListener('submit', hold, true);
  }
</script>

<Field {label} {inline}>
  <input
    autocomplete="off"
    size="12"
    placeholder={dice}
    title="The faces, in this order: {dice}. Left empty, Sortes rolls."
    onfocus={() => (isVisited = true)}
    bind:value
    {@attach waitForFaces}
  />
</Field>
