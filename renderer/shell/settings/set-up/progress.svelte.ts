import { messageOf } from '#shared/errors.ts';
import type { Needs } from '../../../core/core.ts';
import type { Additions, Preset, PresetStep } from '../../../core/preset.ts';
import { SET_UP_DRAFT } from '../../../core/store/memory.svelte.ts';
import { adopt, copyPages, presetInPlay } from './adopting.ts';
import { additionsOf, begin, emptyBeginning, hasCharacter, type Beginning } from './beginning.ts';

type Given = Needs<
  'arranger' | 'commands' | 'features' | 'journal' | 'ledger' | 'memory' | 'pen' | 'settings' | 'stage' | 'store'
>;

export const PLAYING = { title: 'What are you playing?' };
export const CHARACTER = { title: 'The character' };
export const KICKER = { title: 'The kicker' };

type Step = typeof PLAYING | PresetStep;

/** What a character is called who was described, and then left with no name. */
const NAMELESS = 'The nameless one';

interface Draft {
  beginning: Beginning;
  step: number;
  /** The ids of the preset that is picked, and of the one whose settings the campaign has. */
  picked?: string;
  adopted?: string;
  /** The answer to each step that has been seen, by its preset and title. */
  answers: Record<string, unknown>;
}

/** A set-up while it is under way. */
export class Progress {
  readonly #core: Given;
  readonly draft: Draft = $state({ beginning: emptyBeginning(), step: 0, answers: {} });

  readonly preset: Preset | undefined = $derived.by(() => this.#presetCalled(this.draft.picked));

  readonly steps: readonly Step[] = $derived.by(() => {
    const about = (part: PresetStep['about']): PresetStep[] =>
      this.preset?.steps?.filter((step) => step.about === part) ?? [];
    return [PLAYING, ...about('world'), CHARACTER, ...about('character'), KICKER];
  });

  readonly step: Step = $derived(this.steps[this.draft.step] ?? KICKER);

  constructor(core: Given) {
    this.#core = core;
    Object.assign(this.draft, core.memory.get(SET_UP_DRAFT, {}));
  }

  /** Starts from the preset that the campaign has, so that going through set-up again changes no rule unasked. */
  async recognise(): Promise<void> {
    if (this.draft.picked) return;
    const { id } = (await presetInPlay(this.#core, this.#core.features.presets)) ?? {};
    this.draft.adopted = id;
    this.draft.picked ??= id;
  }

  keyOf(step: PresetStep): string {
    return `${this.draft.picked}/${step.title}`;
  }

  /** Gives the campaign the switches and settings of the preset that is picked. */
  async adopt(): Promise<void> {
    const { draft, preset } = this;
    if (!preset || draft.adopted === preset.id) return;
    await adopt(this.#core, preset, this.#presetCalled(draft.adopted));
    draft.adopted = preset.id;
  }

  /** Goes a step on or back, past those about the character if there is none. */
  async turn(by: 1 | -1): Promise<void> {
    const { draft } = this;
    if (this.step === PLAYING) await this.adopt();
    if (by > 0 && this.step === CHARACTER) this.#needName([additionsOf(this.#core, draft.beginning)]);
    const isPassed = (step?: Step): boolean =>
      !!step && 'about' in step && step.about === 'character' && !draft.beginning.name.trim();
    let to = draft.step + by;
    while (isPassed(this.steps[to])) to += by;
    const step = this.steps[to];
    if (step && 'blank' in step) draft.answers[this.keyOf(step)] ??= structuredClone(step.blank);
    draft.step = to;
  }

  /** Writes all that has been gathered, and closes. Where that cannot be done it turns to the step at fault, and throws. */
  async finish(otherName = ''): Promise<void> {
    const core = this.#core;
    const { beginning } = this.draft;
    await this.adopt();
    if (this.preset) await copyPages(core, this.preset);
    const additions = [additionsOf(core, beginning), ...(await this.#answered())];
    const path = await this.#on(CHARACTER, () => {
      if (!otherName) this.#needName(additions);
      const name = beginning.name.trim() || (additions.some(hasCharacter) ? otherName : '');
      return name ? core.arranger.create('character', name) : undefined;
    });
    await begin(core, path, additions);
    await core.store.flush();
    core.stage.closeDialog();
    core.memory.set(SET_UP_DRAFT, null);
  }

  /** Closes whatever happens. What cannot be written stays in the draft. */
  async leave(): Promise<void> {
    const { commands, memory, stage } = this.#core;
    try {
      await this.finish(NAMELESS);
    } catch (error) {
      memory.set(SET_UP_DRAFT, this.draft);
      stage.closeDialog();
      const run = (): unknown => commands.run('campaign.setUp');
      stage.notify(`Set-up is unfinished, and keeps what you typed. ${messageOf(error)}`, { title: 'Go back', run });
    }
  }

  async #answered(): Promise<Additions[]> {
    const additions: Additions[] = [];
    for (const step of this.preset?.steps ?? []) {
      const answer: unknown = $state.snapshot(this.draft.answers[this.keyOf(step)]);
      if (answer !== undefined) additions.push(await this.#on(step, () => step.write(answer)));
    }
    return additions;
  }

  async #on<Result>(step: Step, act: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await act();
    } catch (error) {
      this.draft.step = this.steps.indexOf(step);
      throw error;
    }
  }

  #needName(additions: readonly Additions[]): void {
    if (!this.draft.beginning.name.trim() && additions.some(hasCharacter))
      throw new Error('Give the character a name.');
  }

  #presetCalled(id: string | undefined): Preset | undefined {
    return this.#core.features.presets.find((preset) => preset.id === id);
  }
}
