<!--
  @component A name that completes itself from shorthand. The rest of the name is selected, so typing on or Delete
  refuses it. Anything else stands as typed, and the right arrow takes the name that it begins, or else one with a
  word that it begins. Up and down go through the names.
-->
<script lang="ts">
  import { flushSync } from 'svelte';
  import { takeAsides } from '#shared/markdown/private.ts';
  import { nameKey, sameName } from '#shared/pages/names.ts';
  import { isShorthand } from '../../../ui/shorthand.ts';

  interface Props {
    value: string;
    names: readonly string[];
    first?: boolean;
    /** The name is likely to be a new one, so not even shorthand completes unasked. */
    asTyped?: boolean;
    /** Given a digit that is typed straight after a name, which then stands. */
    ondigit?: (digit: number) => void;
  }

  /** So few letters before a digit are the start of a name, even with a capital. */
  const FIRST_LETTERS = 4;

  let { value = $bindable(), names, first, asTyped, ondigit }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  let isTyping = $state(false);
  /** The letters that were typed, while the rest of a name stands selected after them. */
  let completed = $state('');

  const isKnown = (typed: string): boolean => names.some((name) => sameName(name, typed));
  const begunBy = (typed: string): string | undefined =>
    names.find((name) => name.toLowerCase().startsWith(typed.trimStart().toLowerCase()));
  const holding = (typed: string): string | undefined =>
    typed.trim().length > 1 ? names.find((name) => nameKey(name).includes(` ${nameKey(typed)}`)) : undefined;
  const isOpen = $derived(isTyping && !!nameKey(value) && !isKnown(value));
  const begun = $derived(isOpen ? begunBy(value) : undefined);
  const offer = $derived(begun ?? (isOpen ? holding(value) : undefined));

  function suggest(name: string, from: number): void {
    value = name;
    completed = name.slice(0, from < name.length ? from : 0);
    flushSync();
    input.value = name;
    input.setSelectionRange(from, name.length);
  }

  function oninput(event: Event): void {
    const typed = (value = input.value);
    completed = '';
    isTyping = (event as InputEvent).inputType === 'insertText';
    if (!begun || asTyped || !isShorthand(typed) || input.selectionStart !== typed.length) return;
    suggest(typed + begun.slice(typed.trimStart().length), typed.length);
  }

  /** A digit stays in the name after a space or a digit, and where a known name goes on with it. */
  function endsName(digit: string): boolean {
    const typed = value.slice(0, input.selectionStart ?? 0);
    if (input.selectionEnd !== value.length || (typed && begunBy(typed + digit))) return false;
    return isKnown(value) || (typed === value && /[^\s\d]$/.test(value));
  }

  function onkeydown({ key, isComposing, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (key.startsWith('Arrow') || key === 'End' || key === 'Home') completed = '';
    if (isComposing || ctrlKey || metaKey) return false;
    if (ondigit && /^\d$/.test(key) && endsName(key)) {
      if (begun && value.length <= FIRST_LETTERS) value = begun;
      ondigit(Number(key));
    } else if (offer && (key === 'ArrowDown' || (key === 'ArrowRight' && input.selectionStart === value.length))) {
      suggest(offer, offer.length);
    } else if (key === 'ArrowDown' || key === 'ArrowUp') {
      const at = names.findIndex((name) => sameName(name, value));
      const name = key === 'ArrowDown' ? names[(at + 1) % names.length] : names.at(Math.max(at, 0) - 1);
      if (name) suggest(name, 0);
    } else return false;
    return true;
  }

  function onblur(): void {
    isTyping = false;
    completed = '';
    if (takeAsides(value).asides.length === 0) value = names.find((name) => sameName(name, value)) ?? value;
  }
</script>

<span class="frame">
  <input
    class="prose"
    autocomplete="off"
    spellcheck="false"
    maxlength="200"
    aria-autocomplete="inline"
    aria-describedby={offer || completed ? id : undefined}
    data-first={first || undefined}
    bind:this={input}
    {value}
    {oninput}
    {onblur}
    onkeydown={(event) => onkeydown(event) && event.preventDefault()}
  />
  {#if offer || completed}
    <span {id} class="hint offer one-line" style:--letters={value.length} aria-hidden="true">
      <kbd>{offer ? '→' : 'Delete'}</kbd> for {offer ?? completed}
    </span>
  {/if}
</span>

<style>
  .frame {
    position: relative;
    display: grid;
    align-items: center;
  }

  input {
    min-width: 0;
  }

  .offer {
    position: absolute;
    right: 9px;
    max-width: max(50%, 100% - 28px - var(--letters) * 10px);
    pointer-events: none;
  }
</style>
