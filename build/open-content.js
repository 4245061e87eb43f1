/** Datasworn's packages mix licences. Imported with `?raw`, one holds only what is under CC BY 4.0. */
import { readFileSync } from 'node:fs';

const OPEN = /^https:\/\/creativecommons\.org\/licenses\/by\/4\.0\/?$/;
const PACKAGE = /\/@datasworn\/[\w-]+\/json\/\w+\.json\?raw$/;

/** What the game never reads. */
const UNUSED = new Set(['_source', '_i18n', 'icon', 'images', 'color', 'tags', 'suggestions']);

/** A package's JSON less each object whose own licence is another, with all that it holds. */
function openPart(json) {
  return JSON.stringify(JSON.parse(json), (key, value) =>
    UNUSED.has(key) || (value?._source && !OPEN.test(value._source.license)) ? undefined : value,
  );
}

export const openContent = {
  name: 'open-content',
  enforce: 'pre',
  load: {
    filter: { id: PACKAGE },
    handler: (id) => ({
      code: `export default ${JSON.stringify(openPart(readFileSync(id.replace('?raw', ''), 'utf8')))};`,
      moduleType: 'js',
    }),
  },
};
