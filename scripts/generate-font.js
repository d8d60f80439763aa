// Writes the outlines that pictures are lettered with: node scripts/generate-font.js MPLUSRounded1c-ExtraBold.ttf
import { writeFileSync } from 'node:fs';
import opentype from 'opentype.js';

const OUTPUT = new URL('../assets/fonts/m-plus-rounded.glyphs', import.meta.url);
const UNITS_PER_EM = 1000;
const SCRIPTS = /[ -~¡-ſƠơƯưȘ-țΆ-ώЀ-џҐґẠ-ỹぁ-んァ-ー–—‘’“”•…‹›€←→−★☆♀♂♥♪]/u;

const font = opentype.loadSync(process.argv[2]);
const lines = Object.keys(font.tables.cmap.glyphIndexMap)
  .map((code) => String.fromCodePoint(Number(code)))
  .filter((character) => SCRIPTS.test(character))
  .map((character) => {
    const advance = Math.round(font.getAdvanceWidth(character, UNITS_PER_EM));
    return `${character}\t${advance}\t${font.getPath(character, 0, 0, UNITS_PER_EM).toPathData(0)}`;
  });
writeFileSync(OUTPUT, lines.join('\n'));
