<!-- @component Asks for the faces of a roll that has no form of its own. -->
<script lang="ts">
  import Form from '../../../ui/Form.svelte';
  import FacesField from './FacesField.svelte';

  const { title, dice, onfaces }: { title: string; dice: string; onfaces: (typed: string) => void } = $props();
  let typed = $state('');
</script>

<Form {title} submit="Write" onsubmit={() => onfaces(typed)}>
  <FacesField {dice} inline bind:value={typed} />
  {#snippet footer()}<p class="hint">Throw {dice}. Left empty, Sortes rolls.</p>{/snippet}
</Form>
