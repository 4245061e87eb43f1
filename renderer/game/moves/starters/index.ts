/** A small game that comes with Sortes, to be copied into a campaign and changed there. */
export interface Starter {
  readonly name: string;
  readonly about: string;
  /** Its move that becomes the usual oracle. A starter that has one has no sheet. */
  readonly oracle?: string;
  text(): Promise<string>;
}

export const STARTERS: readonly Starter[] = [
  {
    name: 'The Long Errand',
    about: 'Moves on 2d6. One traveller, a burden that must arrive, and someone close behind.',
    text: async () => (await import('./the-long-errand.md?raw')).default,
  },
  {
    name: 'Torch and Toll',
    about: 'A d20 and a party, with items, foes and a hill to rob.',
    text: async () => (await import('./torch-and-toll.md?raw')).default,
  },
  {
    name: 'The Gathering Storm',
    about: 'An oracle for any story, with a tension that rises and scenes that go astray.',
    oracle: 'Ask the wind',
    text: async () => (await import('./the-gathering-storm.md?raw')).default,
  },
];
