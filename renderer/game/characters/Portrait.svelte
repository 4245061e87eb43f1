<!-- @component The portrait of the character whose page is open. Its front matter holds the image's path. -->
<script lang="ts">
  import { imageAddress } from '#shared/pages/image-places.ts';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import type { Owner } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import type { OpenPage } from '../../core/store/open-page.ts';
  import { PORTRAIT, portraitIn } from '../common/sheet/portrait.ts';

  /** Far more than any front matter that a person writes, and little enough to copy at each key. */
  const HEAD = 8000;

  const { owner }: { owner: Owner } = $props();
  const { host, stage, store } = useCore('host', 'stage', 'store');
  const headOf = (page?: OpenPage): string => page?.state.doc.sliceString(0, HEAD).split(/(?<=\n---\n)/, 1)[0] ?? '';

  let head = $derived(headOf(store.peek(owner.path)));
  const portrait = $derived(portraitIn(head));
  let missing: string | null = $state(null);
  let picker: HTMLInputElement;

  $effect(() =>
    store.onEdit((page) => {
      if (page.path === owner.path) head = headOf(page);
    }),
  );

  async function set(file?: File): Promise<void> {
    const page = await store.load(owner.path);
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    page.setFrontMatter([PORTRAIT], file && bytes && (await host.call('image.add', { name: file.name, bytes })));
  }

  function picked(): void {
    const file = picker.files?.[0];
    if (file) stage.attempt(() => set(file).finally(() => (picker.value = '')));
  }

  function onclick({ currentTarget }: { currentTarget: HTMLElement }): void {
    if (!portrait) return picker.click();
    stage.menu('Portrait', currentTarget, [
      { title: 'Choose another…', run: () => picker.click() },
      { title: 'Remove', run: () => set() },
    ]);
  }
</script>

<button aria-label={portrait ? 'Change the portrait' : 'Add a portrait'} {onclick}>
  {#if portrait && portrait !== missing}
    <img src={imageAddress(portrait)} alt="Portrait of {owner.name}" onerror={() => (missing = portrait)} />
  {:else}
    <ImagePlus size={20} />
    {portrait ? 'Not found' : 'Portrait'}
  {/if}
</button>
<input type="file" accept="image/*" hidden bind:this={picker} onchange={picked} />

<style>
  button {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    gap: 4px;
    overflow: hidden;
    width: 88px;
    height: 110px;
    border-width: 1px;
    border-style: dashed;
    border-color: var(--edge);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 12px;
  }

  button:hover {
    border-color: var(--accent);
    color: var(--accent);
  }

  button:has(img) {
    border: 0;
  }

  img {
    width: 88px;
    height: 110px;
    object-fit: cover;
  }
</style>
