import { expect, test } from 'vitest';
import { oracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import { ledgerOf } from '#shared/testing/campaigns.ts';
import { readWeighing, turned } from './weighing.ts';

const { defaults } = oracleSettings;
const names = ['Has a silver tongue', 'Wanted', 'Wary', 'Half-elf', 'Oath: never again'];
const { facts } = ledgerOf({ 'campaign.md': names.map((name) => `> **Fact:** ${name}`).join('\n') }).latest();
const weighed = (text, settings = defaults) =>
  readWeighing(text, facts, settings).weighed.map(({ fact, relevance }) => `${fact.name} ${relevance}`);

test('plus is towards Yes and minus towards No, at direct Relevance', () => {
  expect(weighed(' +silver -wan')).toEqual(['Has a silver tongue -10', 'Wanted 10']);
  expect(weighed(' −half-elf +silver tongue +')).toEqual(['Half-elf 10', 'Has a silver tongue -10']);
  expect(weighed(' +wan', { ...defaults, direct: 15 })).toEqual(['Wanted -15']);
});

test('a colon gives another Relevance, by number or by name', () => {
  expect(weighed(' +wan:35 -wary:slight +half: dec')).toEqual(['Wanted -35', 'Wary 5', 'Half-elf -20']);
  expect(weighed(' +oath: never')).toEqual(['Oath: never again -10']);
});

test('a Fact typed twice weighs once', () => {
  expect(weighed(' +wan -wanted')).toEqual(['Wanted 10']);
});

test('what fits no Fact, or several, says so', () => {
  expect(readWeighing(' +gold -wa +wary:0', facts, defaults).mistakes).toEqual([
    'No Fact or Theme that stands here fits “gold”.',
    '“wa” could be “Wanted” or “Wary”. Type more of it.',
    'A Relevance is from 1 to 1,000, not 0.',
  ]);
});

test('a click turns a Fact towards Yes, towards No, and off, and leaves the others as typed', () => {
  const turn = (text) => turned(text, [...facts.values()][1], facts, defaults);
  expect([' +sil ', ' +wan:5 +sil', ' -wan +sil'].map(turn)).toEqual([' +sil +Wanted', ' -wan:5 +sil', ' +sil']);
});
