import { EmbedBuilder } from '@discordjs/builders';
import type { Side } from '../../../engines/classic/events.ts';
import type { Match } from '../../../host/match/match.ts';
import type { Screen } from '../../../host/reply.ts';
import { healthBar } from '../../../host/widgets/bar.ts';
import { TYPE_CYCLE, TYPE_EMOJI } from './looks.ts';
import type { ClassicState } from './state.ts';

export function drawStats({ state }: Match<ClassicState>, seat: number): Screen {
  const { hand, activeSlot } = state.battle.users[seat as Side];
  if (hand.length === 0) return { content: 'You have no Pokémon yet. Pick them on the board.' };

  const fields = hand.map(({ name, type, hp, maxHp, ap, isKnockedOut }, slot) => ({
    name: `${TYPE_EMOJI[type]} ${name}${isKnockedOut ? ' (knocked out)' : slot === activeSlot ? ' (active)' : ''}`,
    value: `${healthBar(hp, maxHp)}\n${hp}/${maxHp} HP · ${ap} AP · ${type}`,
  }));
  return {
    embeds: [
      new EmbedBuilder()
        .setTitle('Your Pokémon')
        .addFields(fields)
        .setFooter({ text: `${TYPE_CYCLE}.` }),
    ],
  };
}
