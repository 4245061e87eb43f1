<!-- @component The frame of a dialog, for what is not play: settings, export, charts. Escape closes it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { focusFirst } from './focus.ts';
  import IconButton from './IconButton.svelte';
  import { useStage } from './stage.svelte.ts';

  interface Props {
    title: string;
    /** `large` has a fixed height, for content that scrolls in parts. */
    size?: 'small' | 'medium' | 'large';
    children: Snippet;
    /** Its buttons. */
    footer?: Snippet;
    /** Takes the place of closing it, by Escape or by its cross. */
    onleave?: () => unknown;
  }

  const stage = useStage();
  const { title, size = 'small', children, footer, onleave = () => stage.closeDialog() }: Props = $props();
  const earlier = stage.notices;
  /** Notices lie behind a dialog, so it repeats the failures that come while it is open. */
  const failure = $derived(stage.notices.findLast((notice) => notice.isError && !earlier.includes(notice)));

  function show(dialog: HTMLDialogElement): void {
    dialog.showModal();
    focusFirst(dialog);
  }

  function cancel(event: Event): void {
    // A file picker that is dismissed sends the same event up from its input.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onleave();
  }
</script>

<dialog class={size} aria-label={title} oncancel={cancel} onclose={cancel} {@attach show}>
  <div class="head">
    <h2>{title}</h2>
    <IconButton icon={X} label="Close" onclick={() => onleave()} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex={size === 'small' ? undefined : 0}>{@render children()}</div>
  {#if failure}<p class="error failure" role="alert">{failure.text}</p>{/if}
  {#if footer}<div class="foot">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 520px;
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 48px);
  }

  dialog::backdrop {
    background: #14100a59;
  }

  .medium {
    width: 740px;
  }

  .large {
    width: 1020px;
    height: 720px;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 16px 16px 10px 24px;
  }

  h2 {
    font: 600 21px var(--prose);
  }

  .body {
    flex: 1;
    min-height: 0;
    padding: 6px 24px 22px;
    overflow: auto;
    outline-offset: -4px;
  }

  .failure {
    padding: 10px 24px;
    border-top: 1px solid var(--line);
  }

  .foot {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 24px;
    border-top: 1px solid var(--line);
  }
</style>
