<!-- @component The book's cover. The front matter of `campaign.md` holds the image's path. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { messageOf } from '#shared/errors.ts';
  import { fileName } from '#shared/markdown/addresses.ts';
  import { readFrontMatter } from '#shared/pages/front-matter.ts';
  import { COVER, coverNamed } from '#shared/pages/named-image.ts';
  import { FRONT_PAGE } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import Tick from '../../ui/Tick.svelte';

  let { wanted = $bindable(), onchange }: { wanted: boolean; onchange: () => unknown } = $props();
  const { host, stage, store } = useCore('host', 'stage', 'store');
  let cover: string | null = $state(null);
  let failure = $state('');
  let picker: HTMLInputElement;

  onMount(() =>
    stage.attempt(async () => {
      const { state } = await store.load(FRONT_PAGE);
      cover = coverNamed(readFrontMatter(state.doc.toString(), true).data);
    }),
  );

  async function picked(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    picker.value = failure = '';
    try {
      const path = await host.call('image.add', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      (await store.load(FRONT_PAGE)).setFrontMatter([COVER], path);
      await store.flush();
      [cover, wanted] = [path, true];
      onchange();
    } catch (error) {
      failure = messageOf(error);
    }
  }
</script>

<div>
  {#if cover}<Tick label="Cover: {fileName(cover)}" bind:checked={wanted} />{/if}
  <button class="button" type="button" onclick={() => picker.click()}>{cover ? 'Change…' : 'Choose a cover…'}</button>
  <input type="file" accept="image/*" hidden bind:this={picker} onchange={picked} />
  {#if failure}<p class="error" role="alert">{failure}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 7px;
    overflow-wrap: anywhere;
  }
</style>
