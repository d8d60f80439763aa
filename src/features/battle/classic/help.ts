import type { HelpPage } from '../../../host/feature.ts';
import { TYPE_CYCLE } from './looks.ts';

export const classicHelp: HelpPage = {
  id: 'classic',
  title: '⚔️ Classic battle',
  summary: '`/battle start`: a quick three-on-three, against the computer or a friend.',
  body: [
    'Pick three of nine Pokémon and a lead, then take turns. Knock out all three of theirs to win.',
    '',
    '**On your turn, do one of these**',
    "- **Attack.** The board shows each attack's damage and its chance to hit. AP is a Pokémon's strength: more means harder hits, and it is never spent.",
    '- **Heal** 20 HP.',
    '- **Switch** to another Pokémon.',
    '',
    `${TYPE_CYCLE}, for 1.5× damage. Replacing a knocked-out Pokémon takes your turn against the computer, and is free between members.`,
    '',
    '**Commands**',
    '- `/battle start`, with `opponent` to challenge a member or `difficulty` for a tougher computer',
    '- `/battle show` brings the board to the bottom',
    '- `/battle stats` lists your Pokémon',
    '- `/battle forfeit` gives up',
    '',
    'Every turn has a clock, and you lose if yours runs out. You are pinged at half time.',
  ].join('\n'),
};
