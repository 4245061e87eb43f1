import type { Component } from 'svelte';
import type { Switch } from '#shared/game/switches.ts';
import type { Mark } from '#shared/game/systems.ts';
import type { FOLDERS } from '#shared/pages/paths.ts';

/** An answer to set-up's “What are you playing?”. */
export interface Preset {
  /** Its name in the remembered draft of the set-up. */
  readonly id: string;
  readonly title: string;
  /** What playing it is like, in a sentence of about fifteen words. */
  readonly about: string;
  /** Lower comes first. The ways to play that need no game page are below 10. */
  readonly order: number;
  /** The systems that it switches off. All others are on. */
  readonly off: readonly Switch[];
  /** What it puts in the front matter of `campaign.md` once it is chosen: `{ game: 'starforged', oracle: { usual: 'd100' } }`. */
  readonly front?: Readonly<Record<string, unknown>>;
  /** Copied into the campaign when set-up ends, unless it has a page of that kind and name. */
  readonly pages?: readonly PresetPage[];
  /** What the last step asks, where the game has a beginning of its own. */
  readonly kicker?: { readonly question: string; readonly example: string };
  readonly steps?: readonly PresetStep[];
}

export interface PresetPage {
  readonly kind: keyof typeof FOLDERS;
  readonly name: string;
  text(): Promise<string>;
}

/** What a step adds to one page. Words come first, as markdown. */
export interface Addition {
  readonly words?: string;
  readonly marks?: readonly Mark[];
}

/** What set-up writes on the first character's page, whose marks they become, on the world's and in the first entry. */
export type Additions = Readonly<Partial<Record<'character' | 'world' | 'opening', Addition>>>;

/** A page of set-up that a preset brings. Its answer is plain JSON, and is remembered until set-up ends. */
export interface PresetStep<Answer = unknown, Props extends object = object> {
  /** No other step of its preset has this title. */
  readonly title: string;
  /** The world's steps come before the character is named, and the character's after, if there is one. */
  readonly about: 'world' | 'character';
  /** The answer that it starts with. */
  readonly blank: Answer;
  /** Its component changes the bindable `answer`. `name` is the character's, and `props` are whatever else it needs. */
  load(): Promise<{ default: Component<{ answer: Answer; name: string } & Props>; props?: Props }>;
  /** Runs when set-up ends, if the step was seen, and after the preset's pages are made. What it throws is shown on the step. */
  write(answer: Answer): Additions | Promise<Additions>;
}

/** Checks that the parts of a step agree about its answer. */
export function presetStep<Answer, Props extends object = object>(step: PresetStep<Answer, Props>): PresetStep {
  return step as PresetStep;
}
