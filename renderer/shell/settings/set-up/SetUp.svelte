<!-- @component The short, skippable set-up of a new campaign. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { useCore } from '../../../core/core.ts';
  import { SET_UP_DRAFT } from '../../../core/store/memory.svelte.ts';
  import { Attempt } from '../../../ui/attempt.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { focusFirst } from '../../../ui/focus.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import RealDice from '../RealDice.svelte';
  import Switches from '../Switches.svelte';
  import { answerTo, isSketched } from './beginning.ts';
  import Presets from './Presets.svelte';
  import { CHARACTER, KICKER, PLAYING, Progress } from './progress.svelte.ts';
  import SketchFields from './SketchFields.svelte';

  const USUAL_KICKER = {
    question: 'What changes their life, and demands an answer?',
    example: 'At midnight the drowned bell rings, and it rings her name.',
  };

  const core = useCore(
    'arranger',
    'commands',
    'features',
    'journal',
    'ledger',
    'memory',
    'pen',
    'settings',
    'stage',
    'store',
  );
  const { features, memory } = core;
  const progress = new Progress(core);
  const { draft } = progress;
  const { beginning } = draft;
  const { step, steps } = $derived(progress);
  const kicker = $derived(progress.preset?.kicker ?? USUAL_KICKER);
  const attempt = new Attempt();
  let isAdjusting = $state(false);
  let showsWorld = $state(isSketched(beginning.world));
  let frame: HTMLElement | undefined = $state();

  $effect(() => {
    const now = $state.snapshot(draft);
    untrack(() => memory.set(SET_UP_DRAFT, now));
  });

  async function act(change: () => Promise<unknown>): Promise<void> {
    await attempt.run(change);
    await tick();
    frame?.parentElement?.scrollTo(0, 0);
    if (frame) focusFirst(frame);
  }

  void progress
    .recognise()
    .then(tick)
    .then(() => frame && focusFirst(frame));

  const adjust = (): Promise<void> => act(() => progress.adopt().then(() => (isAdjusting = true)));
  const leave = (): Promise<void> => attempt.run(() => progress.leave());

  function back(): Promise<void> {
    return act(async () => (isAdjusting ? (isAdjusting = false) : progress.turn(-1)));
  }

  function onward(): Promise<void> {
    return act(() => (step === KICKER ? progress.finish() : progress.turn(1).then(() => (isAdjusting = false))));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const entersOn = event.ctrlKey || event.metaKey || (event.target as Element).matches('[data-presets] [type=radio]');
    if (event.key === 'Escape') void leave();
    else if (event.key === 'Enter' && entersOn) void onward();
    else if (event.key === 'Enter' && !event.defaultPrevented && isOneLine(event.target)) passOn(event.target);
    else return;
    event.preventDefault();
  }

  function isOneLine(target: EventTarget | null): target is HTMLInputElement {
    return target instanceof HTMLInputElement && ['text', 'number'].includes(target.type);
  }

  /** To the next field that can be typed in, or after the last to the next step. */
  function passOn(field: HTMLInputElement): void {
    const fields = [...(frame?.querySelectorAll<HTMLElement>('input, textarea') ?? [])].filter(
      (each) => (isOneLine(each) || each.matches('textarea')) && !each.matches(':disabled, details:not([open]) *'),
    );
    const next = fields[fields.indexOf(field) + 1];
    if (next) next.focus();
    else void onward();
  }
</script>

<svelte:window {onkeydown} />

<Dialog title="Set up the campaign" size="medium" onleave={leave}>
  <div class="stack frame" bind:this={frame}>
    <h3>
      <span class="caption">Step {draft.step + 1} of {steps.length}</span>
      {isAdjusting ? 'Adjust the rules' : step.title}
    </h3>
    {#if isAdjusting}
      <Switches />
      {#each features.settingsPages.filter((page) => page.atSetUp) as page (page)}
        <h4 class="caption">{page.title}</h4>
        {#await page.load() then { default: Page }}<Page />{/await}
      {/each}
    {:else if 'load' in step}
      <!-- A step keeps its own key, so that as it goes it is never given the next one's answer. -->
      {#each [progress.keyOf(step)] as key (key)}
        <Lazy load={step.load}>
          {#snippet children({ default: Step, props })}
            <div class="stack" {@attach focusFirst}>
              <Step {...props} name={beginning.name} bind:answer={draft.answers[key]} />
            </div>
          {/snippet}
        </Lazy>
      {/each}
    {:else if step === PLAYING}
      <div data-presets><Presets bind:picked={draft.picked} /></div>
      <div class="row apart">
        <RealDice />
        <button class="button" onclick={adjust}>Adjust…</button>
      </div>
    {:else if step === CHARACTER}
      <Field label="Name"><input class="prose" placeholder="Synthia" bind:value={beginning.name} /></Field>
      <SketchFields
        label="Who are they?"
        rows={2}
        examples={{
          about: 'A line or two is plenty.',
          facts: 'Strong (2)\nOwes the ferryman a life',
          themes: 'Never quite honest',
        }}
        bind:sketch={beginning.character}
      />
      {#each features.setUpFields as field (field.key)}
        <Field label={field.label} hint={field.hint}>
          <input
            class="prose"
            placeholder={field.example}
            bind:value={() => answerTo(field.key, beginning), (answer) => (beginning[field.key] = answer)}
          />
        </Field>
        {#await field.below?.() then loaded}{#if loaded}<loaded.default />{/if}{/await}
      {/each}
    {:else}
      <SketchFields
        label="{kicker.question} It opens the first entry."
        rows={5}
        examples={{
          about: kicker.example,
          facts: 'The bell has rung',
          themes: '',
        }}
        bind:sketch={beginning.opening}
      />
      <details bind:open={showsWorld}>
        <summary>Describe the world too</summary>
        <div class="stack">
          <SketchFields
            label="Where does it happen?"
            rows={2}
            examples={{
              about: 'A salt-marsh port, run by its creditors.',
              facts: 'The river is cursed',
              themes: 'Sword & sorcery\nDebts come due',
            }}
            bind:sketch={beginning.world}
          />
        </div>
      </details>
    {/if}
  </div>
  {#snippet footer()}
    <button class="link" onclick={leave}>Skip</button>
    <p class="error" role="alert">{attempt.error}</p>
    {#if step !== PLAYING || isAdjusting}<button class="button" onclick={back}>Back</button>{/if}
    <button class="primary" onclick={onward}>{step === KICKER ? 'Begin' : 'Next'}</button>
  {/snippet}
</Dialog>

<style>
  .frame {
    /* The same for every step, so that the buttons stay under the pointer. */
    height: min(490px, 100vh - 200px);
  }

  .frame > :global(*) {
    flex: none;
  }

  .frame::after {
    flex: none;
    content: '';
  }

  h3 {
    display: grid;
    font: 600 18px/1.5 var(--prose);
  }

  h4 {
    margin: 10px 0 -8px;
  }

  .apart {
    justify-content: space-between;
    margin-top: 4px;
  }

  details .stack {
    margin-top: 10px;
  }

  .error {
    flex: 1;
    padding-inline: 8px;
    text-align: right;
  }
</style>
