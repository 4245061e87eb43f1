<!-- @component One Fact, or one Theme as a chip. A click weighs it while a question waits, and else goes to its line. -->
<script lang="ts">
  import Blend from '@lucide/svelte/icons/blend';
  import Pin from '@lucide/svelte/icons/pin';
  import { unlink } from '#shared/markdown/links.ts';
  import { overlapping, type Fact } from '#shared/systems/facts/fact.ts';
  import { useOpenQuestion } from '../common/open-question.svelte.ts';
  import { useCore } from '../../core/core.ts';
  import Dots from '../../ui/Dots.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { menuOf } from './acts.ts';

  const { fact, showsOwner }: { fact: Fact; showsOwner?: boolean } = $props();
  const core = useCore(
    'arranger',
    'commands',
    'journal',
    'ledger',
    'moment',
    'panes',
    'pen',
    'settings',
    'stage',
    'store',
  );
  const { moment, panes, stage } = core;
  const question = useOpenQuestion();
  const { waiting } = $derived(question);
  const name = $derived(unlink(fact.name));
  const relevance = $derived(waiting?.relevanceOf(fact));
  const [forIt, againstIt] = $derived(waiting?.ways ?? ['towards Yes', 'towards No']);
  const overlaps = $derived(overlapping(fact, moment.state.facts).map((other) => unlink(other.name)));

  function openMenu(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    stage.menu(name, event.currentTarget, ...menuOf(core, fact));
  }
</script>

<li class={[fact.sort.toLowerCase(), relevance !== undefined && (relevance < 0 ? 'yes' : 'no')]}>
  <button
    class="main"
    title={waiting ? `Weigh it: ${forIt}, ${againstIt}, not at all` : 'Go to the line that made it'}
    onmousedown={(event) => waiting && event.preventDefault()}
    onclick={() => stage.attempt(() => (waiting ? waiting.turn(fact) : panes.go(fact.place)))}
    oncontextmenu={openMenu}
  >
    <span class="words">
      <span class="name">{name}</span>
      {#if showsOwner && fact.owner}<span class="hint">{fact.owner.name}</span>{/if}
      {#if relevance !== undefined}<span class="towards">{relevance < 0 ? forIt : againstIt}</span>{/if}
    </span>
    {#if overlaps.length > 0}
      {const label = $derived(`Overlaps ${overlaps.join(', ')}`)}
      <span class="sign" role="img" aria-label={label} title={label}><Blend size={13} /></span>
    {/if}
    {#if fact.pinned}<span class="sign" role="img" aria-label="Pinned"><Pin size={13} /></span>{/if}
    {#if fact.value > 1}<span class="value"><span class="unseen">value </span>{fact.value}</span>{/if}
  </button>
  <span class="more">
    <IconButton icon={Dots} label="Menu of {name}" aria-haspopup="menu" onclick={openMenu} />
  </span>
</li>

<style>
  li {
    position: relative;
    border-radius: 6px;
  }

  .main {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    min-height: 25px;
    padding: 2px 6px;
    border-radius: inherit;
  }

  .fact {
    margin-inline: -6px;
  }

  li:hover {
    background: var(--hover);
  }

  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .name {
    font: 15px/1.35 var(--prose);
  }

  .theme {
    max-width: 100%;
    border-width: 1px;
    border-style: solid;
    border-color: color-mix(in srgb, var(--twist) 45%, transparent);
    border-radius: 14px;
    color: var(--twist);
  }

  .theme .main {
    padding: 1px 8px;
  }

  .theme .name {
    font-size: 14px;
    font-style: italic;
  }

  .yes,
  .no {
    background: var(--paper);
    box-shadow: inset 0 0 0 1px var(--towards);
  }

  .yes {
    --towards: var(--yes);
  }

  .no {
    --towards: var(--no);
  }

  .towards {
    color: var(--towards);
    font-size: 12px;
    margin-left: 3px;
    font-weight: 600;
    white-space: nowrap;
  }

  .sign {
    display: flex;
    color: var(--muted);
  }

  .value {
    position: relative;
    min-width: 19px;
    padding-inline: 4px;
    border-radius: 10px;
    background: var(--line);
    color: var(--ink);
    font: 600 11.5px/19px var(--controls);
    text-align: center;
  }

  .more {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    border-radius: inherit;
    background: var(--paper);
    opacity: 0;
  }

  li:hover .more,
  .more:focus-within {
    opacity: 1;
  }
</style>
