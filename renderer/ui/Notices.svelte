<!-- @component The notices, low on the journal's page, or at its top while they would cover what the player is doing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { on } from 'svelte/events';
  import IconButton from './IconButton.svelte';
  import { useStage, type Notice } from './stage.svelte.ts';

  const FROM_EDGE = 58;
  const IN_USE = '.cm-content [role=group], .cm-tooltip, [data-form]';

  const stage = useStage();
  let isHigh = $state(false);
  let sides = $state({ left: 0, right: 0 });

  const page = (): Element | null => document.querySelector('[data-under-notices]');

  function sidesOfPage(): typeof sides {
    const { left = 0, right = innerWidth } = page()?.getBoundingClientRect() ?? {};
    return { left, right: innerWidth - right };
  }

  function wouldCover(notices: HTMLElement): boolean {
    const top = innerHeight - FROM_EDGE - notices.offsetHeight;
    const selection = getSelection();
    const inUse = [...document.querySelectorAll(IN_USE)];
    const cursor = selection?.focusNode instanceof Element ? selection.focusNode : selection?.focusNode?.parentElement;
    if (cursor?.closest('.cm-line')) inUse.push(cursor);
    return inUse.map((each) => each.getBoundingClientRect()).some((box) => box.bottom > top && box.top < innerHeight);
  }

  function keepClear(notices: HTMLElement): (() => void) | undefined {
    if (stage.notices.length === 0) return undefined;
    let frame = 0;
    const place = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        if (!notices.matches(':hover, :focus-within')) [isHigh, sides] = [wouldCover(notices), sidesOfPage()];
      });
    };
    place();
    const resizing = new ResizeObserver(place);
    resizing.observe(page() ?? document.body);
    const stops = ['keydown', 'click', 'scroll', 'resize'].map((type) => on(window, type, place, { capture: true }));
    return () => [() => cancelAnimationFrame(frame), () => resizing.disconnect(), ...stops].forEach((stop) => stop());
  }

  /** A notice leaves by itself, but not while it is being read or used. */
  function linger(element: HTMLElement, notice: Notice): () => void {
    const timer = setInterval(
      () => element.matches(':hover, :focus-within') || stage.dismiss(notice),
      notice.action || notice.isError ? 12_000 : 5000,
    );
    return () => clearInterval(timer);
  }

  function act(notice: Notice): void {
    stage.dismiss(notice);
    stage.returnFocus();
    stage.attempt(() => notice.action?.run());
  }
</script>

<div
  class="notices"
  style:inset-block={isHigh ? `${FROM_EDGE}px auto` : `auto ${FROM_EDGE}px`}
  style:inset-inline="{sides.left}px {sides.right}px"
  {@attach keepClear}
  aria-live="polite"
  data-region={stage.notices.length > 0 || undefined}
>
  {#each stage.notices as notice (notice)}
    <div
      class={['notice', { failed: notice.isError }]}
      role={notice.isError ? 'alert' : undefined}
      {@attach (element) => linger(element, notice)}
    >
      <span>{notice.text}</span>
      {#if notice.action}<button class="link" onclick={() => act(notice)}>{notice.action.title}</button>{/if}
      <IconButton icon={X} label="Dismiss" onclick={() => stage.dismiss(notice)} />
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 30;
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }

  .notice {
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: min(640px, 100% - 16px);
    padding: 7px 8px 7px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--paper);
    box-shadow: var(--shadow);
    pointer-events: auto;
  }

  .failed {
    border-color: var(--no);
  }

  .link {
    flex: none;
    font-weight: 600;
  }
</style>
