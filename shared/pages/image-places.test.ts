import { expect, test } from 'vitest';
import { imageMarkdown, imagePlaces } from './image-places.ts';

const PAGE = 'journal/Book 1/001 Night.md';

test('an image is looked for beside the page, from the campaign, and by name', () => {
  expect(imagePlaces('maps/Old%20Mill.png', PAGE)).toEqual([
    'journal/Book 1/maps/Old Mill.png',
    'maps/Old Mill.png',
    'images/Old Mill.png',
  ]);
  expect(imagePlaces('100%.png', 'campaign.md')).toEqual(['100%.png', 'images/100%.png']);
});

test('no address leads outside the campaign', () => {
  for (const address of ['https://example.com/a.png', '//example.com/a.png', 'file:///a.png', 'C:\\a.png']) {
    expect(imagePlaces(address, PAGE)).toEqual([]);
  }
  expect(imagePlaces('../../../../a.png', PAGE)).toEqual(['images/a.png']);
});

test('a stored image is written from its page, and still found when the page moves', () => {
  const address = '../../images/map%20%282%29.png';
  expect(imageMarkdown('images/map (2).png', PAGE)).toBe(`![](${address})`);
  expect(imagePlaces(address, PAGE)).toEqual(['images/map (2).png']);
  expect(imagePlaces(address, 'journal/001 Night.md')).toEqual(['images/map (2).png']);
});
