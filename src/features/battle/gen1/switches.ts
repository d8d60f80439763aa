import { ButtonStyle } from 'discord-api-types/v10';
import { moveById, speciesById } from '../../../engines/dex/index.ts';
import type { OwnPokemon, PlayerView } from '../../../engines/gen1/index.ts';
import type { Route } from '../../../host/feature.ts';
import type { Match } from '../../../host/match/match.ts';
import { play } from '../../../host/match/play.ts';
import type { Row } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import { buttonRows, menuRow } from '../../../host/widgets/controls.ts';
import { STATUS_NAMES } from '../../commentary/index.ts';
import { speciesEmoji } from '../../pokemon/index.ts';
import { actionButton, matchId } from '../controls.ts';
import { hpShare } from './side-embed.ts';
import { actionOf } from './turn.ts';

/** On a phone each further button takes a line of its own, and pushes the opponent's HP off the screen. */
const MOST_BUTTONS_BESIDE_MOVES = 2;

function labelOf(pokemon: OwnPokemon): string {
  const status = pokemon.status ? `, ${STATUS_NAMES[pokemon.status]}` : '';
  return `${speciesById(pokemon.species).name} ${hpShare(pokemon)}${status}`;
}

/** Buttons for a short bench or a replacement, and otherwise one menu. */
export function switchRows(match: Match, { options, team }: PlayerView): Row[] {
  const bench = options
    .filter((option) => option.kind === 'switch')
    .map(({ choice, slot }) => ({ action: actionOf(choice), pokemon: team[slot] as OwnPokemon }));
  const isReplacing = bench.length === options.length;
  if (isReplacing || bench.length <= MOST_BUTTONS_BESIDE_MOVES) {
    const buttons = bench.map(({ action, pokemon }) => {
      const emoji = isReplacing ? speciesEmoji(pokemon.species) : '🔄';
      return actionButton(match, action, labelOf(pokemon), { style: ButtonStyle.Success, emoji });
    });
    return buttonRows(buttons);
  }

  const choices = bench.map(({ action, pokemon }) => ({
    value: action,
    label: labelOf(pokemon),
    description: pokemon.moves.map(({ move }) => moveById(move).name).join(', '),
    emoji: { name: speciesEmoji(pokemon.species) },
  }));
  return [menuRow(matchId(match, 'switch'), choices, { placeholder: '🔄 Switch to…' })];
}

export const pickSwitch: Route<Click> = {
  answers: 'update',
  run: (click, host) => play(host, click, click.values[0] ?? ''),
};
