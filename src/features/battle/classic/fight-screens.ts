import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { moveAction } from '../../../engines/classic/battle.ts';
import type { Duel } from '../../../engines/classic/duel.ts';
import type { ClassicEvent, Side } from '../../../engines/classic/events.ts';
import { type Pokemon, SPECIES } from '../../../engines/classic/pokemon.ts';
import type { User } from '../../../engines/classic/user.ts';
import type { DrawContext, EndedMatch, Match } from '../../../host/match/match.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { healthBar } from '../../../host/widgets/bar.ts';
import { buttonRows, row } from '../../../host/widgets/controls.ts';
import { thumbnailOf } from '../../../host/widgets/sprite.ts';
import { TYPE_LOOKS } from '../../pokemon/index.ts';
import { actionButton, finishedRows, statsButton, toBottomButton } from '../controls.ts';
import { clockLine, resultLines, trainerName } from '../wording.ts';
import type { ClassicState } from './state.ts';
import { hpAndAp, narrateEvent, TYPE_CYCLE } from './wording.ts';

const EVENT_EMOJI: Record<ClassicEvent['type'], string> = {
  pick: '👉',
  'send-out': '🔄',
  switch: '🔄',
  heal: '💚',
  miss: '💨',
  hit: '💥',
  knockout: '😵',
};

/** The opponent sits above and the buttons below, as on the cartridge. */
export function drawFight(match: Match<ClassicState>, context: DrawContext): Screen {
  const { battle, recent } = match.state;
  const story = recent.map(
    (event) => `${EVENT_EMOJI[event.type]} ${narrateEvent(event, (seat) => trainerName(match, seat))}`,
  );
  const prompt = match.ending ? resultLines(match as EndedMatch) : promptLines(match, battle.duel);
  return {
    embeds: [
      ...battle.users.toReversed().map((user) => sideEmbed(match, user, context)),
      new EmbedBuilder({ description: [...story, '', ...prompt].join('\n') }),
    ],
    rows: match.ending ? finishedRows(match) : moveRows(match, battle.duel),
  };
}

function sideEmbed(match: Match<ClassicState>, user: User, context: DrawContext): EmbedBuilder {
  const { active, hand, seat } = user;
  const { computer } = match.state.battle;
  const lines = [
    `${TYPE_LOOKS[active.type].emoji} **${active.name}** · ${active.type}`,
    healthBar(active.hp, active.maxHp),
    `**${active.hp}/${active.maxHp} HP** · ${active.ap} AP`,
    `-# ${hand
      .filter((pokemon) => pokemon !== active)
      .map(onBench)
      .join(' · ')}`,
  ];
  return new EmbedBuilder({
    color: TYPE_LOOKS[active.type].colour,
    author: { name: `${match.seats[seat]?.name}${user === computer ? ` (${computer.difficulty} computer)` : ''}` },
    thumbnail: thumbnailOf(SPECIES[active.name].pokedexNumber, context),
    description: lines.join('\n'),
  });
}

function onBench({ name, type, hp, isKnockedOut }: Pokemon): string {
  // The spaces don't break, so that a narrow screen wraps between Pokémon and not inside one.
  return `${TYPE_LOOKS[type].emoji} ${isKnockedOut ? `~~${name}~~` : `${name} ${hp} HP`}`.replaceAll(' ', '\u00a0');
}

function promptLines(match: Match, { mover, waiter, freeReplacement }: Duel): string[] {
  const { active } = mover;
  const turn = `**${trainerName(match, mover.seat)}'s turn**`;
  if (active.isKnockedOut) {
    return [
      turn,
      `Send out another Pokémon. ${freeReplacement ? 'Then you still get to move.' : 'That takes the turn.'}`,
      clockLine(match),
    ];
  }
  const attacks = active.attacks.map((attack) => {
    const [least, most] = active.damageRange(attack, waiter.active);
    return `${attack.name}: ${least}–${most} damage, ${attack.accuracy}% to hit`;
  });
  return [active.hasAdvantageOver(waiter.active) ? `${turn} · type advantage` : turn, ...attacks, clockLine(match)];
}

function moveRows(match: Match, { mover }: Duel): Row[] {
  const { active, hand } = mover;
  const switches = mover.benchSlots().map((slot) => {
    const pokemon = hand[slot] as Pokemon;
    const label = `${active.isKnockedOut ? 'Send out' : 'Switch:'} ${pokemon.name} · ${hpAndAp(pokemon)}`;
    const style = active.isKnockedOut ? ButtonStyle.Primary : ButtonStyle.Secondary;
    return actionButton(match, moveAction({ kind: 'switch', slot }), label, {
      style,
      emoji: TYPE_LOOKS[pokemon.type].emoji,
    });
  });
  if (active.isKnockedOut) return [...buttonRows(switches), row(statsButton(match), toBottomButton(match))];

  const attacks = active.attacks.map(({ name }, index) =>
    actionButton(match, moveAction({ kind: 'attack', index }), name, { style: ButtonStyle.Primary }),
  );
  const { healGain } = active;
  const heal = actionButton(match, moveAction({ kind: 'heal' }), healGain > 0 ? `Heal +${healGain}` : 'Heal', {
    style: ButtonStyle.Success,
    disabled: healGain === 0,
  });
  return [row(...attacks, heal), ...buttonRows(switches), row(statsButton(match), toBottomButton(match))];
}

export function drawStats({ state }: Match<ClassicState>, seat: number): Screen {
  const { hand, activeSlot } = state.battle.users[seat as Side];
  if (hand.length === 0) return { content: 'You have no Pokémon yet. Pick them on the board.' };

  const fields = hand.map(({ name, type, hp, maxHp, ap, isKnockedOut }, slot) => ({
    name: `${TYPE_LOOKS[type].emoji} ${name}${isKnockedOut ? ' (knocked out)' : slot === activeSlot ? ' (active)' : ''}`,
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
