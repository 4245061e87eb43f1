/** A small Starforged campaign, as Iron Vault keeps one. */

export const page = (frontMatter: string, block = '') =>
  `---\n${frontMatter.trim()}\n---\n${block && `\n\`\`\`iron-vault-${block}\n\`\`\`\n`}`;

export const track = (name: string, type: string, rank: string, ticks: number | string, more = 'tags: [incomplete]') =>
  page(
    `name: ${name}\nrank: ${rank}\nprogress: ${ticks}\ntrack-type: ${type}\n${more}\niron-vault-kind: progress`,
    'track',
  );

export const KESTREL = `
name: Kestrel
callsign: Wren
edge: 3
heart: 2
iron: 1
shadow: 2
wits: 1
health: 0
spirit: 4
supply: 3
momentum: 7
wounded: true
shaken: false
Quests_Progress: 9
Quests_XPEarned: 4
Bonds_Progress: 4
Bonds_XPEarned: 2
Discoveries_Progress: 0
Discoveries_XPEarned: 0
xp_spent: 3
xp_added: 1
iron-vault-kind: character
assets:
  - id: asset:starforged/command_vehicle/starship
    abilities: [true, false, true]
    controls:
      integrity: 3
      integrity/battered: true
      integrity/cursed: false
    options:
      name: Long Patience
  - id: asset:starforged/path/devotant
    abilities: [true, false, false]
    controls: {}
    options:
      name: null
      linked_stat: heart
`;

export const VAULT = {
  'The Drift.md': page('iron-vault-kind: campaign\nironvault:\n  playset:\n    type: registry\n    key: starforged'),
  'Characters/Kestrel.md': `${page(KESTREL, 'character-stats')}\nA courier.\n`,
  'Journals/Session 1.md': 'The beacon goes dark.\n',
  'Journals/Session 2.md': 'She docks. `iv-move:Face Danger|Edge|4|3|0|6|4`',
  'Progress/Relight.md': track(
    'Relight the beacon',
    'Vow',
    'Dangerous',
    24,
    'tags:\n  - incomplete\ncharacter: "[[Kestrel]]"',
  ),
  'Progress/Raiders.md': track('Raiders', 'Combat', 'formidable', 32, 'tags:\n  - complete'),
  'Clocks/Storm.md': page(
    'name: The storm breaks\nsegments: 6\nprogress: 2\ntags: [incomplete]\niron-vault-kind: clock',
    'clock',
  ),
};
