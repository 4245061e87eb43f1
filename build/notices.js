/** Third-party notices, made from what the bundles really hold. Vite's own leave out fonts and workers. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readJson } from './project.js';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

const HEADING = `Sortes includes the software, fonts and data below, each under its own licence.
The desktop app also includes Electron and Chromium, whose licences are in the files beside the program.`;

/** Their packages hold more, under other licences, which the build leaves out: see open-content.js. */
const OPEN_PARTS = {
  '@datasworn/ironsworn-classic': 'the moves, oracles and assets of Ironsworn',
  '@datasworn/ironsworn-classic-delve': 'the moves, oracles, site themes and site domains of Ironsworn: Delve',
  '@datasworn/starforged': 'the moves, oracles, assets, truths and sample foes of Ironsworn: Starforged',
};

const openNotice = (part) => `Sortes includes only ${part},
by Shawn Tomkin (https://ironswornrpg.com), as rsek's Datasworn gives them (https://github.com/rsek/datasworn), under
CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). Their links are changed to lead within Sortes, some
oracles have the name of their collection before their own, and a few slips of typing are mended.`;

function notice(folder) {
  const { name, version, license, author, homepage } = readJson(folder, 'package.json');
  if (name in OPEN_PARTS) return `${name} ${version}\nCC-BY-4.0\n\n${openNotice(OPEN_PARTS[name])}`;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice|ofl)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  const heading = [`${name} ${version}`, license, author?.name ?? author, homepage].filter(Boolean).join('\n');
  return [heading, ...texts].join('\n\n');
}

export function gatherNotices() {
  const folders = new Set();
  return {
    plugin() {
      let root;
      return {
        name: 'notices',
        configResolved: (config) => void (root = config.root),
        generateBundle(_options, bundle) {
          const assets = Object.values(bundle).flatMap((file) => file.originalFileNames ?? []);
          for (const id of [...this.getModuleIds(), ...assets.map((path) => resolve(root, path))]) {
            const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
            if (folder && !id.startsWith('\0')) folders.add(folder);
          }
        },
      };
    },
    text: () => `${[HEADING, ...new Set([...folders].map(notice).sort())].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
  };
}
