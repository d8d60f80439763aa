import { EmbedBuilder } from '@discordjs/builders';
import type { APIEmbedField } from 'discord-api-types/v10';
import { moveById, speciesById } from '../../../engines/dex/index.ts';
import { type MoveView, playerView, type SeenPokemon, type SideId, statsOf } from '../../../engines/gen1/index.ts';
import type { Match } from '../../../host/match/match.ts';
import type { Screen } from '../../../host/screen.ts';
import { fullName, speciesEmoji, statsLine } from '../../pokemon/index.ts';
import { namesOf } from './narration.ts';
import { statusLabel } from './side-embed.ts';
import type { Gen1State } from './state.ts';

const NO_BREAK = '\u00a0';

function field(pokemon: SeenPokemon, nickname: string | undefined, isOut: boolean, lines: string[]): APIEmbedField {
  const { species, level, hp, maxHp, status } = pokemon;
  const state = hp === 0 ? ['fainted'] : [`**${hp}/${maxHp} HP**`, ...(status ? [statusLabel(status)] : [])];
  return {
    name: `${speciesEmoji(species)} ${fullName({ species, nickname })} · Lv ${level}${isOut ? ' (active)' : ''}`,
    value: [[...state, speciesById(species).types.join('/')].join(' · '), ...lines].join('\n'),
  };
}

const movesLine = (moves: readonly MoveView[]): string =>
  moves.map(({ move, pp, maxPp }) => `${moveById(move).name} ${pp}/${maxPp}`.replaceAll(' ', NO_BREAK)).join(', ');

/** A player's whole team, and as much of the opponent's as has been seen. */
export function drawStats(match: Match<Gen1State>, side: SideId): Screen {
  const view = playerView(match.state.battle, side);
  const { nicknames } = namesOf(match);
  const own = view.team.map((pokemon, slot) => {
    const isOut = slot === view.sides[side].active.slot;
    const lines = [
      movesLine(isOut ? view.moves : pokemon.moves),
      `-# ${statsLine(isOut ? view.stats : statsOf(pokemon.member))}`,
    ];
    return field(pokemon, nicknames[side][slot], isOut, lines);
  });

  const foe = side === 0 ? 1 : 0;
  const { team, active } = view.sides[foe];
  const seen = team.flatMap((pokemon, slot) => {
    if (!pokemon) return [];
    const shown = pokemon.shownMoves.map((move) => moveById(move).name).join(', ');
    return field(pokemon, nicknames[foe][slot], slot === active.slot, [shown ? `Seen: ${shown}` : 'No move seen yet']);
  });
  const unseen = team.length - seen.length;
  return {
    embeds: [
      new EmbedBuilder()
        .setTitle('Your team')
        .addFields(own)
        .setFooter({ text: "Stats under the full rules. The active Pokémon's are as they now stand." }),
      new EmbedBuilder()
        .setTitle("Your opponent's team, so far")
        .addFields(seen)
        .setFooter(unseen > 0 ? { text: `${unseen} more not seen yet` } : null),
    ],
  };
}
