<!-- @component A place on the disk: typed, or on the desktop picked. -->
<script lang="ts">
  import type { Host, Params } from '#shared/api.ts';
  import Field from './Field.svelte';

  interface Props {
    host: Host;
    label: string;
    want: Params<'path.pick'>[0]['want'];
    value: string;
    hint?: string;
    onchange?: (path: string) => unknown;
  }

  let { host, label, want, value = $bindable(), hint, onchange }: Props = $props();
  const canPick = navigator.userAgent.includes('Electron/');

  async function pick(): Promise<void> {
    const picked = await host.call('path.pick', { title: label, want, ...(value && { suggested: value }) });
    if (picked === null) return;
    value = picked;
    onchange?.(picked);
  }
</script>

<div class="path">
  <Field {label}><input spellcheck="false" bind:value onchange={() => onchange?.(value)} /></Field>
  {#if canPick}<button type="button" class="button" onclick={pick}>Choose…</button>{/if}
  {#if hint}<p class="hint">{hint}</p>{/if}
</div>

<style>
  .path {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    row-gap: 4px;
  }

  .button {
    margin-left: 8px;
  }

  .hint {
    grid-column: 1 / -1;
  }
</style>
