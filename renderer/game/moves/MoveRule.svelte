<!-- @component A move's rule, as its page has it. -->
<script lang="ts">
  import type { Move } from '#shared/engine/game.ts';
  import { gameOf } from '#shared/game/moves.ts';
  import { readAddress } from '#shared/systems/ironsworn/links.ts';
  import { useCore } from '../../core/core.ts';
  import RuleText from '../common/RuleText.svelte';

  const { move }: { move: Move } = $props();
  const { commands, ledger, panes, stage, store } = useCore('commands', 'ledger', 'panes', 'stage', 'store');
  const game = $derived(gameOf(ledger.games, move));
  const page = $derived(game && move.line > 0 ? ledger.directory.at(game.path) : undefined);

  function follow(address: string): void {
    const link = readAddress(address);
    if (!link) return;
    stage.closeForm();
    if (link.to === 'move') commands.run('move.roll', { move: link.name });
    else commands.run('table.roll', link.name);
  }

  /** From under its heading to the last of its rows, with each line of the roll on a line of its own. */
  async function asWritten(path: string): Promise<string> {
    const { doc } = (await store.load(path)).state;
    const last = Math.max(...[move, ...move.inputs, ...move.roll, ...move.outcomes].map(({ line }) => line));
    const lines = [...doc.iterLines(move.line + 1, doc.lines + 1)];
    const end = lines.findIndex((line, at) => move.line + 1 + at > last && /^ {0,3}#/.test(line));
    const isOfRoll = (at: number): boolean =>
      [...move.inputs, ...move.roll].some(({ line }) => line === move.line + 1 + at);
    return lines
      .slice(0, end < 0 ? undefined : end)
      .map((line, at) => (isOfRoll(at) ? `\n${line}\n` : line))
      .join('\n');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="text" role="group" aria-label="The rule of {move.name}" tabindex="0">
  {#if page}
    {#await asWritten(page.path) then text}<RuleText {text} />{/await}
  {:else}
    <RuleText text={move.text} onlink={follow} />
  {/if}
</div>
{#if page}
  <p>
    <button
      type="button"
      class="link"
      onclick={() => stage.attempt(() => panes.openBeside(page.path, { line: move.line }))}
    >
      Change it in {page.name}
    </button>
  </p>
{/if}

<style>
  .text {
    max-height: 40vh;
    overflow-y: auto;
  }
</style>
