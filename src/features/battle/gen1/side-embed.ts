import { EmbedBuilder } from '@discordjs/builders';
import { moveById, speciesById } from '../../../engines/dex/index.ts';
import type { ActiveView, SeenPokemon, SideView, StagedStat, Status } from '../../../engines/gen1/index.ts';
import type { DrawContext } from '../../../host/match/match.ts';
import { healthBar } from '../../../host/widgets/bar.ts';
import { thumbnailOf } from '../../../host/widgets/sprite.ts';
import { CONDITION_NAMES, STAT_NAMES, STATUS_NAMES } from '../../commentary/index.ts';
import { fullName, lookOf } from '../../pokemon/index.ts';

const STATUS_EMOJI: Record<Status, string> = {
  sleep: '💤',
  freeze: '🧊',
  paralysis: '⚡',
  burn: '🔥',
  poison: '🧪',
  toxic: '🧪',
};

export function statusLabel(status: Status): string {
  return `${STATUS_EMOJI[status]} ${STATUS_NAMES[status]}`;
}

/** It reads 0% only for a Pokémon that has fainted, and 100% only for one that is unhurt. */
export function hpPercent({ hp, maxHp }: SeenPokemon): string {
  return `${hp > 0 ? Math.max(1, Math.floor((hp * 100) / maxHp)) : 0}%`;
}

/** One side as everyone sees it. It is given a public view, so it can't leak a secret. */
export function sideEmbed(
  { team, left, active }: SideView,
  { trainer, nicknames }: { trainer: string; nicknames: (string | undefined)[] },
  context: DrawContext,
): EmbedBuilder {
  const pokemon = team[active.slot] as SeenPokemon;
  const { species, level, hp, maxHp, status } = pokemon;
  const { emoji, colour } = lookOf(active.types);
  const state = hp === 0 ? 'fainted' : status && statusLabel(status);
  const lines = [
    healthBar(hp, maxHp),
    [`**${hp}/${maxHp} HP**`, state].filter(Boolean).join(' · '),
    hp > 0 && changesTo(active).join(' · '),
    `-# ${active.types.join('/')} · ${left} of ${team.length} left`,
    benchLine(team.filter((other) => other !== pokemon)),
  ];
  return new EmbedBuilder({
    color: colour,
    author: { name: trainer },
    title: `${emoji} ${fullName({ species, nickname: nicknames[active.slot] })} · Lv ${level}`,
    thumbnail: thumbnailOf(active.transformedInto ?? species, context),
    description: lines.filter(Boolean).join('\n'),
  });
}

function changesTo({ stages, conditions, transformedInto, disabledMove }: ActiveView): string[] {
  return [
    ...(Object.entries(stages) as [StagedStat, number][])
      .filter(([, stage]) => stage !== 0)
      .map(([stat, stage]) => `${STAT_NAMES[stat]} ${stage > 0 ? '+' : '−'}${Math.abs(stage)}`),
    ...conditions.map((condition) =>
      condition === 'disabled' && disabledMove ? `${moveById(disabledMove).name} disabled` : CONDITION_NAMES[condition],
    ),
    ...(transformedInto ? [`transformed into ${speciesById(transformedInto).name}`] : []),
  ];
}

/** The benched Pokémon that have been seen, without their places in the team. */
function benchLine(bench: SideView['team']): string {
  const entries = bench
    .filter((pokemon) => pokemon !== null)
    .map((pokemon) => {
      const { name } = speciesById(pokemon.species);
      if (pokemon.hp === 0) return `~~${name}~~`;
      return `${name} ${hpPercent(pokemon)}${pokemon.status ? ` ${STATUS_EMOJI[pokemon.status]}` : ''}`;
    });
  return entries.length > 0 ? `-# ${entries.join(' · ')}` : '';
}
