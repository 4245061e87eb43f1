<!-- @component Makes a further character by the steps that set-up has for the first: stats, assets and a vow. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
  import { useCore } from '../../../core/core.ts';
  import { Attempt } from '../../../ui/attempt.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { focusFirst } from '../../../ui/focus.ts';
  import { assetsOf, statsOf, vowOf, type AssetsAnswer } from './answers.ts';
  import AssetsStep from './AssetsStep.svelte';
  import { blankVow, USUAL_STATS } from './blanks.ts';
  import StatsStep from './StatsStep.svelte';
  import VowStep from './VowStep.svelte';

  const LAST_STEP = 2;

  const { rulebook }: { rulebook: Rulebook } = $props();
  const { arranger, journal, ledger, pen, stage } = useCore('arranger', 'journal', 'ledger', 'pen', 'stage');
  const attempt = new Attempt();
  let step = $state(0);
  let typed = $state('');
  let stats = $state([...USUAL_STATS]);
  let assets: AssetsAnswer = $state([]);
  let vow = $state(blankVow(untrack(() => rulebook.id)));
  let frame: HTMLElement | undefined = $state();
  const name = $derived(typed.trim());

  async function turn(by: 1 | -1): Promise<void> {
    step += by;
    await tick();
    if (frame) focusFirst(frame);
  }

  async function make(): Promise<void> {
    const additions = [statsOf(rulebook, stats), assetsOf(rulebook, ledger.latest(), assets), vowOf(vow)];
    const path = await arranger.create('character', name);
    const owner = ledger.directory.at(path)?.link;
    await pen.append(
      path,
      additions.flatMap(({ marks = [] }) => marks.map((mark) => ({ ...mark, owner }))),
    );
    stage.closeDialog();
    pen.linkFromAside(path);
    await journal.open(path, 'end');
  }

  function onward(): void {
    if (!name) attempt.error = 'Give the character a name.';
    else if (step === LAST_STEP) void attempt.run(make);
    else {
      attempt.error = '';
      void turn(1);
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const entersOn = event.ctrlKey || event.metaKey || (event.target as Element).matches('input:not([role=combobox])');
    if (event.key !== 'Enter' || event.isComposing || !entersOn) return;
    event.preventDefault();
    onward();
  }
</script>

<svelte:window {onkeydown} />

<Dialog title="New character" size="medium">
  <div class="stack frame" bind:this={frame}>
    {#if step === 0}
      <Field label="Name"><input class="prose" maxlength="200" bind:value={typed} /></Field>
      <StatsStep {rulebook} name={name || 'the newcomer'} bind:answer={stats} />
    {:else if step === 1}
      <AssetsStep {rulebook} {name} bind:answer={assets} />
    {:else}
      <VowStep {rulebook} {name} bind:answer={vow} />
    {/if}
  </div>
  {#snippet footer()}
    <p class="error" role="alert">{attempt.error}</p>
    {#if step > 0}<button class="button" onclick={() => turn(-1)}>Back</button>{/if}
    <button class="primary" onclick={onward}>{step === LAST_STEP ? 'Make' : 'Next'}</button>
  {/snippet}
</Dialog>

<style>
  .frame {
    /* The same for every step, so that the buttons stay under the pointer. */
    min-height: min(450px, 100vh - 200px);
    padding-top: 6px;
  }
</style>
