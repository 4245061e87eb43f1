import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Directory, isOwner } from '../directory.ts';
import { namingIn } from '../former.ts';
import { notesByKind, templatesIn } from '../note-kinds.ts';
import { carryOver } from './carry-over.ts';
import { findMentions } from './find.ts';
import { restOfName } from './finish.ts';
import { Names } from './names.ts';
import { RollCall } from './roll-call.ts';

/** Notes by their names, each with its front matter. */
function directoryOf(notes: Record<string, string>) {
  const pathOf = (name: string) => `notes/${name}.md`;
  const fronts = new Map(Object.entries(notes).map(([name, front]) => [pathOf(name), `---\n${front}\n---\n`]));
  return new Directory(fronts.keys(), (path) => namingIn(fronts.get(path)!));
}

const PLAIN = ['Marda', 'Mardale', 'Harrow', 'Harrow Road', 'The Salt Guild', 'Hope', 'The road', 'Don', 'Neil', 'Ann'];
const directory = directoryOf({
  ...Object.fromEntries([...PLAIN, 'Oracle', 'Émile', 'Ra’s Eye', '李明', 'X', 'Old Mill'].map((name) => [name, ''])),
  Will: 'kind: person',
  'Brother Odo': 'aliases: [the friar, Odo]',
  'Marda Gate': 'Mentions: No',
});
const names = Names.of(directory);

function marked(text: string) {
  return findMentions(text, names).reduceRight(
    (all, { from, to }) => `${all.slice(0, from)}«${all.slice(from, to)}»${all.slice(to)}`,
    text,
  );
}

test.each([
  "«Marda» waits. It is «Marda»’s boat, «Marda»'s oar. «MARDA»! No marda, no Mardas, but *«Mardale»*.",
  '«Harrow Road» leaves «Harrow». A «Harrow»-born man finds it Harrowing.',
  '«The friar» is «Brother Odo», or «brother  Odo», or just «Odo».',
  'She owes «the salt guild», and a «Salt Guild» clerk. The Guild waits at the «old mill».',
  'Will you come? She will. “Will the boat hold?” Will Ilse?',
  '«Will» draws his knife.',
  'They wait all night in the rain, and at last they see «Old\nMill».\n\n«Harrow»\nRoad',
  'She asks «Will». Will you come? «Will», of course, is late.',
  'Hope is a thin thing. They hope.\n\n## A New Hope',
  '«Hope» says no.',
  'The road is long, and the road is wet. They take «the Road».',
  'Don’t tell O’Neil or Mary-Ann. Tell «Don», «Neil» and «Ann».',
  "«E\u0301mile» has «Ra's Eye». 他看见«李明»了。 X marks it.",
  'At Marda Gate, or «[[Marda Gate]]», stands «[[Marda|the Harrow woman]]».',
  '---\nabout: Marda\n---\n`Marda` [«Marda»](Marda.md) https://a.example/Marda\n```\nMarda\n```\n%%«Marda»%%',
  '> **Oracle:** Is «Marda» in? → **Yes**\n\nIt is [«Odo»](#roll "Harrow names (d6): 3").',
])('%s', (expected) => {
  expect(marked(expected.replace(/[«»]/g, ''))).toBe(expected);
});

test('mentions never overlap, whatever the text', () => {
  const pieces = fc.constantFrom(...PLAIN, 'Odo', 'the', ' ', ' ', '\n', '[[', ']]', '`', '.', '’s', '|', '%%', '李明');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (text) => {
      const found = findMentions(text.join(''), names);
      return found.every(({ from, to }, index) => from < to && from >= (found[index - 1]?.to ?? 0));
    }),
  );
});

test('a roll call says who is named, and who shares a paragraph', () => {
  const call = new RollCall(directory.pages.filter(isOwner));
  const { named, together } = call.take('Marda rows [[Odo]] to Harrow.\n\nThe friar sleeps.\nMarda, Marda.');
  const called = (positions: readonly number[]) => positions.map((position) => call.owners[position]!.name);
  expect([called(named), together.map(called)]).toEqual([
    ['Marda', 'Brother Odo', 'Harrow'],
    [['Marda', 'Brother Odo', 'Harrow']],
  ]);
  expect(new RollCall(call.owners.slice(1)).key).not.toBe(call.key);
});

test.each([
  ['She sees Mar', 'da'],
  ['In Mardale she sees “Mar', 'dale'],
  ['She sees Brother O', 'do'],
  ['She sees the fri', 'ar'],
  ['She sees Marda', ''],
  ['She sees Ma', ''],
  ['at the mar', ''],
  ['The', ''],
  ['The f', ''],
  ['Brother', ''],
  ['Marda G', ''],
])('after “%s” comes “%s”', (before, rest) => {
  expect(restOfName(before, names)).toBe(rest);
});

test('kinds are read however they are spelled', () => {
  const kinds = {
    A: 'kind: ship',
    B: 'Kind: Ships',
    C: 'kind: [People]',
    D: 'kind: " PLACE "',
    E: 'kind: npc',
    F: 'kind:',
  };
  expect(notesByKind(directoryOf(kinds)).map(({ title, notes }) => [title, notes.map(({ name }) => name)])).toEqual([
    ['People', ['C']],
    ['Places', ['D']],
    ['NPCs', ['E']],
    ['Ships', ['A', 'B']],
  ]);
  expect([...templatesIn({ Templates: { People: ['a', 'b'], ship: 'c' } })]).toEqual([
    ['person', 'a\nb'],
    ['ship', 'c'],
  ]);
});

test('what is carried over a change of names is what reading the page again would find', () => {
  const called = ['Marda', 'Marda Gate', 'The Ox', 'Hope', 'Émile', 'Straße', 'Οδός', '李明', 'Ra’s Eye', '42'];
  const front = fc.constantFrom('', '', 'kind: person', 'mentions: no', 'aliases: [Marda, the friar]', 'title: Odo');
  const call = fc
    .dictionary(fc.constantFrom(...called), front, { maxKeys: 4 })
    .map((notes) => new RollCall(directoryOf({ Ann: '', Neil: '', ...notes }).pages));
  const spelled = ['Ox', 'E\u0301MILE', 'STRASSE', 'ΟΔΌΣ’s', 'Ｍarda', "ra's eye", 'the friar', 'Odo', 'Ann', 'Neil'];
  const word = fc.constantFrom(...called, ...spelled, '[[42]]', '[[notes/hope.md|it]]', 'Hope waited.', '\n');
  let carried = 0;
  fc.assert(
    fc.property(call, call, fc.array(word, { maxLength: 6 }), (earlier, later, words) => {
      const text = words.join(' ');
      const found = carryOver(earlier, later)(text, earlier.take(text));
      if (found) expect(found).toEqual(later.take(text));
      if (found?.named.length) carried++;
    }),
    { numRuns: 400 },
  );
  expect(carried).toBeGreaterThan(0);
});

test('a line in plain English has the names that it would have beside any other script', () => {
  const signs = [...' ’“…—→−×·«»\u00a0\u200d\u2060_-.7é李'];
  const anyLine = fc.array(fc.constantFrom(...PLAIN, ...signs, ' ', 'the friar')).map((pieces) => pieces.join(''));
  fc.assert(fc.property(anyLine, (line) => void expect(names.matches(line)).toEqual(names.matches(`${line}, ж`))));
});
