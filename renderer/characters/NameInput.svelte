<!--
  @component A name that completes itself as it is typed. The rest of the name is selected, so typing on or Delete
  refuses it. The arrow keys go through the names.
-->
<script lang="ts">
  import { flushSync } from 'svelte';
  import { sameName } from '#shared/pages/names.ts';

  interface Props {
    value: string;
    names: readonly string[];
    first?: boolean;
    /** Given a digit that is typed over a name on offer, which then stands. */
    ondigit?: (digit: number) => void;
  }

  let { value = $bindable(), names, first, ondigit }: Props = $props();
  let input: HTMLInputElement;

  function suggest(name: string, from: number): void {
    value = name;
    flushSync();
    input.value = name;
    input.setSelectionRange(from, name.length);
  }

  function oninput(event: Event): void {
    const typed = (value = input.value);
    if ((event as InputEvent).inputType !== 'insertText' || input.selectionStart !== typed.length) return;
    if (!typed.trim() || names.some((name) => name.toLowerCase() === typed.toLowerCase())) return;
    const name = names.find((each) => each.toLowerCase().startsWith(typed.toLowerCase()));
    if (name) suggest(typed + name.slice(typed.length), typed.length);
  }

  function onkeydown({ key, isComposing, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const isOffered = input.selectionStart !== input.selectionEnd && names.some((name) => sameName(name, value));
    if (ondigit && isOffered && /^\d$/.test(key) && !ctrlKey && !metaKey) {
      ondigit(Number(key));
      return true;
    }
    if (isComposing || (key !== 'ArrowDown' && key !== 'ArrowUp')) return false;
    const at = names.findIndex((name) => sameName(name, value));
    const name = key === 'ArrowDown' ? names[(at + 1) % names.length] : names.at(Math.max(at, 0) - 1);
    if (name) suggest(name, 0);
    return true;
  }

  function onblur(): void {
    value = names.find((name) => sameName(name, value)) ?? value;
  }
</script>

<input
  class="prose"
  autocomplete="off"
  spellcheck="false"
  maxlength="200"
  aria-autocomplete="inline"
  data-first={first || undefined}
  bind:this={input}
  {value}
  {oninput}
  {onblur}
  onkeydown={(event) => onkeydown(event) && event.preventDefault()}
/>
