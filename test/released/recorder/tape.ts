import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FOLDER } from '../recording.ts';

export function save(name, lines) {
  writeFileSync(
    `${FOLDER}/${name}.jsonl.gz`,
    gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''), { level: 9 }),
  );
}

/** The buttons and menus that can be used. */
export const controlsOf = (message) =>
  [...message.buttons, ...message.selects].filter(({ custom_id: id, disabled }) => id && !disabled);

export function partsOf(customId) {
  const [, feature, subject, name, argument = ''] = /^1:([^:]+):([^:]*):\d+:([^.]+)(?:\.(.*))?$/.exec(customId);
  return { route: `${feature}:${name}`, name, subject, argument };
}

export const TEAMS = {
  Red: 'Boulder (Snorlax)\n- Body Slam\n- Earthquake\n- Hyper Beam\n\nStarmie\n- Surf\n- Thunder Wave\n\nGengar\n- Hypnosis\n- Explosion',
  Blue: 'Tauros\n- Body Slam\n- Blizzard\n\nCloyster\n- Clamp\n- Surf\n\nJolteon\n- Thunderbolt\n- Pin Missile',
};
