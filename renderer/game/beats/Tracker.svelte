<!-- @component The strip above the page: the beats since the Hook, the present one, and the one that is due. -->
<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import { closesRun, dueAfter, repeatNote } from '#shared/systems/beats/rules/beats.ts';
  import type { Beat } from '#shared/systems/beats/state.ts';
  import { useCore } from '../../core/core.ts';
  import PresentBeat from './PresentBeat.svelte';

  const { commands, ledger, moment, panes, stage } = useCore('commands', 'ledger', 'moment', 'panes', 'stage');

  /** A beat's chip with its dash, and the least that the present beat, the next and the question need, in pixels. */
  const [CHIP, THE_REST] = [96, 480];

  let width = $state(0);
  const beats = $derived(moment.state.beats);
  const present = $derived(beats.at(-1));
  const past = $derived(beats.slice(0, -1));
  const room = $derived(Math.max(1, Math.floor((width - THE_REST) / CHIP)));
  const folded = $derived(past.length > room ? past.slice(0, past.length - room + 1) : []);
  const repeat = $derived(present && repeatNote(past.at(-1), present));

  const named = ({ type, title }: Beat): string => (title ? `${type}: ${unlink(title)}` : type);
  const told = (beat: Beat): string =>
    [named(beat), unlink(beat.question ?? ''), unlink(beat.answer ?? '')].filter(Boolean).join('\n');

  function unfold(anchor: HTMLElement): void {
    const items = folded.map((beat) => ({ title: named(beat), run: () => panes.go(beat.place) }));
    stage.menu('Earlier beats', anchor, items);
  }
</script>

<nav aria-label="Beats" bind:clientWidth={width}>
  {#if ledger.isWhole}
    <ol class="unlisted">
      {#if folded.length > 0}
        <li>
          <button class="chip" aria-haspopup="menu" onclick={(event) => unfold(event.currentTarget)}>
            {folded.length} earlier
          </button>
        </li>
      {/if}
      {#each past.slice(folded.length) as beat (beat.id)}
        <li><button class="chip" title={told(beat)} onclick={() => panes.go(beat.place)}>{beat.type}</button></li>
      {/each}
      {#if present}<li aria-current="step"><PresentBeat beat={present} title={told(present)} /></li>{/if}
      {#if !moment.caption}<li>
          <button
            class="chip next"
            title={commands.withKey('Next beat', 'beat.next')}
            onclick={() => commands.run('beat.next')}
          >
            Next: {dueAfter(present)}
          </button>
        </li>{/if}
    </ol>
    <div class="aside">
      {#if moment.caption}
        <span class="hint">{moment.caption}</span>
      {:else if !present}
        <span class="hint">Open the evening with a Hook</span>
      {:else if present.answer !== undefined}
        <span class="question">{unlink(present.answer) || 'The scene is over'}</span>
      {:else if present.question && closesRun(present)}
        <span class="question">{unlink(present.question)}</span>
      {:else if present.question}
        <button
          class="question"
          title={commands.withKey(`${unlink(present.question)} End the scene`, 'scene.end')}
          onclick={() => commands.run('scene.end')}
        >
          {unlink(present.question)}
        </button>
      {:else if !closesRun(present)}
        <button class="hint" onclick={() => commands.run('scene.pose')}>Pose its question</button>
      {/if}
      {#if repeat}<span class="hint repeat">{repeat}</span>{/if}
    </div>
  {/if}
</nav>

<style>
  nav[aria-label] {
    display: flex;
    flex: 1000 1 380px;
    align-items: center;
    gap: 20px;
    height: 52px;
    padding: 0 26px;
    border-bottom: 1px solid var(--line);
  }

  ol,
  li {
    display: flex;
    flex: none;
    align-items: center;
  }

  li + li::before {
    content: '';
    width: 11px;
    margin: 0 6px;
    border-top: 1px solid var(--line);
  }

  .chip {
    padding: 3px 11px;
    border: 1px solid var(--line);
    border-radius: 999px;
    color: var(--muted);
    white-space: nowrap;
  }

  .next {
    border-style: dashed;
    border-color: color-mix(in srgb, var(--muted) 25%, var(--line));
  }

  .chip:hover {
    border-color: var(--accent);
  }

  button:hover {
    color: var(--accent);
  }

  .aside {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: flex-end;
    container-type: inline-size;
  }

  /* A letter or two would say nothing. The present beat's menu has the same commands. */
  @container (width < 64px) {
    .aside > * {
      display: none;
    }
  }

  .aside > * {
    overflow: hidden;
    max-width: 100%;
    border-radius: 4px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .question {
    padding-right: 2px;
    color: var(--muted);
    font: italic 14.5px/1.65 var(--prose);
  }

  .repeat {
    font-size: 12px;
    line-height: 1.2;
  }
</style>
