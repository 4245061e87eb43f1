import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printMark } from '../../game/marks.ts';
import { report } from '../../game/report.ts';
import { anyWords, ledgerOf, markOn } from '../../testing/campaigns.ts';
import { printDuration, readDuration } from '../../text/durations.ts';
import { doneMark } from './due.ts';
import { DAY, dayAt, DAYS, EARTH } from './rules/calendar.ts';
import { BEGINNING, printDate, readDate, weekdayOf } from './rules/dates.ts';
import { readCalendar } from './rules/settings.ts';
import { datesOf } from './state.ts';

const OWN = '\n  months: { Thaw: 30, Sowing: 31, Highsun: 30 }';
const HARVEST = readCalendar({
  months: 'Thaw 30, Sowing 31, Feast of Lamps 1, Thaw’s End 30',
  weekdays: 'Ash, Oak, Elm',
});

function campaign(calendar: string | null, ...entries: string[][]) {
  const pages = entries.map((lines, at) => [
    `journal/${at + 1} Day.md`,
    lines.map((line) => `> **${line.replace(':', ':**')}\n\n`).join(''),
  ]);
  const front = `---\nsortes: 1\n${calendar === null ? '' : `calendar: ${calendar}\n`}---\n`;
  return ledgerOf({ 'campaign.md': front, ...Object.fromEntries(pages) });
}

test.each([
  [OWN, ['Date: 3 Thaw 412', 'Time passes: 3 days (now 6 Thaw 412)'], '6 Thaw 412'],
  [OWN, ['Date: 3 Thaw 412', 'Time passes: 3 days (now 9 Sowing 900)', 'Time passes: a week'], '13 Thaw 412'],
  [OWN, ['Date: 30 Highsun 412', 'Time passes: 1 day'], '1 Thaw 413'],
  [OWN, ['Date: 31 Sowing 412 DR', 'Time passes: 1 month', 'Time passes: 2 years'], '30 Highsun 414 DR'],
  [OWN, ['Time passes: 40 days'], '11 Sowing'],
  [OWN, ['Date: 3 Thaw 412', 'Date: 9 Sowing'], '9 Sowing 412'],
  ['earth', ['Date: 28 February 1924', 'Time passes: 1 day'], '29 February 1924'],
  ['Earth', ['Date: 28 February 1900', 'Time passes: 1 day'], '1 March 1900'],
  ['earth', ['Date: 31 December 1 BC', 'Time passes: 20 hours', 'Time passes: 4h'], '1 January 1'],
  ['days', ['Time passes: 3 days'], 'Day 4'],
  ['days', ['Date: Day 100', 'Time passes: 2 weeks'], 'Day 114'],
])('under the calendar %j, %j come to %s', (calendar, lines, date) => {
  expect(report(campaign(calendar, lines))).toMatchObject({ date, problems: [] });
});

test('in a campaign with no calendar, a date that was typed in the prose stays prose', () => {
  const told = report(campaign(null, ['Date: 3 May', 'Time passes: slowly, and then all at once', 'Due: respect']));
  expect(told.problems).toEqual([]);
  expect(told).not.toHaveProperty('date');
});

describe('a calendar as people type it', () => {
  test.each([
    '\n  months:\n    Thaw: 30\n    Sowing: "31"',
    '\n  Months:\n    - Thaw: 30\n    - Sowing: 31',
    '\n  months: [Thaw 30, Sowing (31 days)]',
    '\n  months: Thaw – 30; Sowing = 31\n  week days: Ash, Oak',
  ])('%j has the same months', (calendar) => {
    expect(report(campaign(calendar, ['Date: 30 Thaw 412', 'Time passes: 32 days']))).toMatchObject({
      date: '1 Thaw 413',
      problems: [],
    });
  });

  test('may have “and” before its last month or weekday', () => {
    expect(readCalendar({ months: 'Thaw 30 and Sun and Rain 31', weekdays: 'Ash, Oak and Elm' })).toMatchObject({
      months: [{ name: 'Thaw' }, { name: 'Sun and Rain' }],
      weekdays: ['Ash', 'Oak', 'Elm'],
    });
  });

  test.each([
    ['\n  months: [Thaw, Sowing]', '“Thaw” needs a name and its number of days'],
    ['\n  months: {Thaw: 0}', '“Thaw: 0” needs a name and its number of days'],
    ['\n  months: Thaw 3, thaw 4', 'Two months are called “thaw”'],
    ['\n  months: Thaw 30 Sowing 31', 'Put commas between the months'],
    ['\n  months: 12 months of 30 days', 'needs a name and its number of days'],
    ['\n  weekdays: Ash Oak Elm', 'Name each weekday, with commas between'],
    ['\n  weekdays: 7', 'Name each weekday, with commas between'],
    ['\n  month: {Thaw: 30}', 'no “month”'],
  ])('%j is a problem', (calendar, message) => {
    expect(campaign(calendar).problems()).toMatchObject([{ message: expect.stringContaining(message) }]);
  });
});

describe('a date as people type it', () => {
  test.each([
    [EARTH, '3 May 1923', ['May 3, 1923', 'the 3rd of may, 1923.', '1923-05-03', 'Thursday, 3 May 1923', '3-May-1923']],
    [EARTH, '23 September 1923', ['23/9/1923', '9/23/1923', '23.09.1923', 'Sept. 23 1923']],
    [EARTH, '15 March 44 BC at 14:30', ['15 March 44 BCE, 2:30 pm', '14:30, March 15th 44 B.C.']],
    [HARVEST, '3 Thaw 412', ['thaw 3 412', '3rd day of Thaw, in the year 412', 'Oak, 3 Thaw 412', '412-01-03']],
    [HARVEST, '3 Thaw’s End 1412 DR', ["3 thaw's end 1,412 DR"]],
    [HARVEST, '1 Feast of Lamps 412', ['Feast of Lamps, 412', 'Feast 412']],
    [HARVEST, '3 Thaw 412 at 12:00', ['3 Thaw 412 at noon', 'Midday, 3 Thaw 412']],
    [
      EARTH,
      '3 May 1923 at 19:00',
      ['3 May 1923, evening', 'the evening of May 3rd, 1923', '3 May 1923 at 7 pm in the evening'],
    ],
    [
      EARTH,
      '3 May 1923 at 21:30',
      ['3 May 1923 at 9.30pm', '3 May 1923, 9:30 in the evening', '3 May 1923 at 21.30', '3 May 1923, 21h30'],
    ],
    [EARTH, '3 May 1923 at 21:00', ['3 May 1923 at 9 at night', 'May 3, 1923, 9 o’clock in the evening']],
    [EARTH, '9 May at 19:00', ['May 9 in the evening', '9 May, late evening']],
    [EARTH, '3 May 1923 at 02:00', ['3 May 1923 at 2 in the morning', '3 May 1923, 2:00 at night']],
    [HARVEST, '3 Thaw 412 AT', ['3 Thaw 412 AT']],
    [DAYS, 'Day 12 at 06:00', ['Day 12, dawn', 'day 12 (sunrise)']],
    [DAYS, 'Day 12', ['12', 'day 12.', 'the 12th day']],
  ])('case %# is read in each spelling', (calendar, date, spellings) => {
    for (const typed of spellings) expect(printDate(calendar, readDate(calendar, typed)), typed).toBe(date);
  });

  test.each([
    [EARTH, '3/5/1923', 'This could be 3 May or 5 March. Write the month’s name.'],
    [EARTH, '29 February 1923', 'February has 28 days.'],
    [EARTH, '3 May 1923 at 25:00', '“25:00” is not a time of day.'],
    [EARTH, '3 May 1923 at 2', '“2” could be morning or evening. Add am or pm.'],
    [EARTH, '3 May 1923 at two', '“at two” is not a time of day.'],
    [EARTH, '3 May 1400 hours', '“hours” is not a time of day.'],
    [HARVEST, '3 May 412', '“3 May 412” is not a date of this calendar. One that is: 1 Thaw 412.'],
  ])('case %# is refused with its cause', (calendar, typed, message) => {
    expect(() => readDate(calendar, typed)).toThrow(message);
  });

  test('sets the week where it names a weekday', () => {
    const date = readDate(HARVEST, 'Elm, 3 Thaw 412');
    expect([0, 1].map((days) => weekdayOf(HARVEST, { ...date, time: date.time + days * DAY }))).toEqual(['Elm', 'Ash']);
  });
});

test('our calendar agrees with the system’s, and any date reads back as it is printed', () => {
  const firstDay = new Date(0).setUTCFullYear(1, 0, 1);
  fc.assert(
    fc.property(fc.integer({ min: -2e9, max: 4e9 }), (time) => {
      const [real, date] = [new Date(firstDay + time * 60_000), { ...BEGINNING, hasYear: true, time }];
      expect(dayAt(EARTH, time)).toEqual({
        year: real.getUTCFullYear(),
        month: real.getUTCMonth(),
        day: real.getUTCDate(),
      });
      expect(weekdayOf(EARTH, date)).toBe(EARTH.weekdays[(real.getUTCDay() + 6) % 7]);
      for (const calendar of [EARTH, HARVEST]) expect(readDate(calendar, printDate(calendar, date)).time).toBe(time);
    }),
  );
});

test.each([
  ['3', '3 days'],
  ['+3d', '3 days'],
  ['A week and two days.', '1 week 2 days'],
  ['1.5 days', '1 day 12 hours'],
  ['half an hour', '30 minutes'],
  ['1,000 years', '1,000 years'],
  ['3 moons', null],
  ['-3 days', null],
  ['1.5 months', null],
  ['2d6 days', null],
  ['1D12hours', null],
  ['a week and 1d4 h', null],
  ['2 d6 days', null],
  ['40 days and 40 nights', null],
  ['1d12h', '1 day 12 hours'],
  ['2d 6 hours', '2 days 6 hours'],
  ['', null],
])('the stretch of time %j is %j', (typed, printed) => {
  const duration = readDuration(typed);
  expect(duration && printDuration(duration)).toBe(printed);
});

test('an entry covers the days from the date that it opens on to the one that it ends on', () => {
  const ledger = campaign(
    OWN,
    ['Date: 3 Thaw 412', 'Time passes: 2 days'],
    [],
    ['Time passes: 30 days'],
    ['Date: 1 Thaw 500'],
  );
  const dates = ledger.directory.ofKind('entry').map(({ path }) => datesOf(path, ledger.stateAfter(path)));
  expect(dates).toEqual(['3 to 5 Thaw 412', '5 Thaw 412', '5 Thaw to 5 Sowing 412', '1 Thaw 500']);
});

test('things fall due on a date or after a time, and one that repeats comes round when it is done', () => {
  const ledger = campaign(OWN, [
    'Date: 6 Thaw 412',
    'Due: The tithe (every month) → **12 Thaw 412**',
    'Due: The ship (in 2 days)',
    'Due: The fair → 1 Thaw',
    'Due: A debt → tomorrow',
    'Due ends: a debt',
    'Due: Rent → next month',
  ]);
  expect(report(ledger).due).toEqual([
    { owner: null, name: 'The ship', date: '8 Thaw 412' },
    { owner: null, name: 'The tithe', date: '12 Thaw 412' },
    { owner: null, name: 'Rent', date: '6 Sowing 412' },
    { owner: null, name: 'The fair', date: '1 Thaw 413' },
  ]);
  const state = ledger.latest();
  expect([...state.dues.values()].slice(0, 2).map((due) => printMark(doneMark(state, due)))).toEqual([
    '> **Due:** The tithe (every month) → **12 Sowing 412**',
    '> **Due ends:** The ship',
  ]);
});

test.each([
  [
    ['Date: Day 3', 'Due: The ship → Day 9', 'Time passes: 2 days', 'Date: 3 May 1923'],
    '7 May 1923',
    '1 to 3 May 1923',
  ],
  [['Due: The ship (in 6 days)', 'Date: 3 May', 'Date: 3 May 1923'], '9 May 1923', '3 May 1923'],
  [['Date: 3 May', 'Due: The ship → 9 May', 'Date: 5 May 1923'], '9 May 1923', '3 to 5 May 1923'],
  [['Due: The ship → 9 May 1925', 'Date: 5 May 1923'], '9 May 1925', '5 May 1923'],
])('a story that gets its date or its year late, as in %j, keeps what is due', (lines, date, span) => {
  const ledger = campaign('earth', lines);
  expect(report(ledger)).toMatchObject({ due: [{ date }], problems: [] });
  expect(datesOf('journal/1 Day.md', ledger.latest())).toBe(span);
});

test('once a story has a date, a bare count of days is a problem', () => {
  expect(campaign('earth', ['Date: 3 May 1923', 'Date: Day 4']).problems()).toHaveLength(1);
});

test('whatever the player’s words, a calendar’s mark reads back as it was written', () => {
  fc.assert(
    fc.property(anyWords, anyWords, (one, other) => {
      const marks = [
        { kind: 'date', date: one },
        { kind: 'time', duration: { day: 3 }, note: one },
        { kind: 'due', name: one, when: other },
        { kind: 'due', name: one, when: other, every: { week: 1 } },
        { kind: 'due-end', name: one },
      ];
      for (const mark of marks) expect(markOn(printMark(mark))).toEqual(mark);
    }),
  );
});

test.each([
  ['month', '31 January 1924', ['29 February 1924', '31 March 1924', '30 April 1924', '31 May 1924']],
  ['month', '30 January 1923', ['28 February 1923', '30 March 1923']],
  ['2 years', '29 February 1924', ['28 February 1926', '29 February 1928']],
])('what is due every %s from %s keeps its day after a shorter month', (every, first, dates) => {
  const lines = ['Date: 1 January 1923', `Due: Rent (every ${every}) → ${first}`];
  for (const date of dates) {
    const state = campaign('earth', lines).latest();
    expect([...state.dues.values()].map((due) => doneMark(state, due))).toMatchObject([{ when: date }]);
    lines.push(`Due: Rent (every ${every}) → ${date}`);
  }
});

test('a year alone is not taken for so many days', () => {
  const ledger = campaign('earth', ['Date: 3 May 1923', 'Due: The comet → in 1925', 'Due: Rent → 30']);
  expect(report(ledger).due).toMatchObject([{ name: 'Rent', date: '2 June 1923' }]);
  expect(ledger.problems()).toMatchObject([{ message: expect.stringContaining('could be a year') }]);
});
