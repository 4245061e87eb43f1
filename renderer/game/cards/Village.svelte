<!-- @component The starter game's page of set-up. -->
<script lang="ts">
  import Field from '../../ui/Field.svelte';

  let { answer = $bindable() }: { answer: { village: string; reason: string }; name: string } = $props();
</script>

<p class="prose">
  The dam is finished. In fifty-two days the valley will be a lake, and the Water Board has sent you to make a list of
  what is in it. They do not know that you were born here.
</p>
<p class="hint">Each day you draw a card, and answer what it asks.</p>
<Field label="What is the village called?">
  <input class="prose" placeholder="Nether Sallow" bind:value={answer.village} />
</Field>
<Field label="Why did you leave?">
  <textarea class="prose" rows="3" placeholder="I told everyone that it was for the work." bind:value={answer.reason}
  ></textarea>
</Field>
