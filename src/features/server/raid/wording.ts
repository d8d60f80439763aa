import type { ButtonBuilder } from '@discordjs/builders';
import { bossOf, MOST_STARS, stageOf, STAGES, type Trait } from '../../../engines/raid/index.ts';
import { customIds } from '../../../host/custom-id.ts';
import type { NameOf } from '../../../host/member-names.ts';
import { button, PRIMARY } from '../../../host/widgets/controls.ts';
import { placeMark } from '../../../host/widgets/places.ts';
import { speciesName, typeList } from '../../../libraries/pokemon/index.ts';
import type { Raid } from '../../../store/generated/client.ts';
import { numeral } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { barOf, hasFallen, type Standings } from './raids.ts';

export const raidId = customIds('raid');

/** The button names its week, so an old one never begins a try at a boss that the member has not seen. */
export function fightButton({ week }: Pick<Raid, 'week'>, label: string): ButtonBuilder {
  return button(raidId('start', { argument: String(week) }), label, PRIMARY);
}

export function titleOf({ species, stars }: Raid): string {
  return `🐲 ${t('Raid: {pokemon}', { pokemon: speciesName(species) })} ${'★'.repeat(stars).padEnd(MOST_STARS, '☆')}`;
}

export function traitName({ kind }: Trait): string {
  return t('{kind, select, armoured {Armoured} veiled {Veiled} shifting {Shifting} other {Disguised}}', { kind });
}

export function traitLine({ species }: Raid): string {
  const { trait } = bossOf(species);
  switch (trait.kind) {
    case 'armoured':
      return t('🛡️ **Armoured:** physical attacks deal half, unless they are critical hits.');
    case 'veiled':
      return t('🌫️ **Veiled:** special attacks deal half, unless they are critical hits.');
    case 'shifting':
      return t('🌈 **Shifting:** it takes the type of each attack that hurts it.');
    default:
      return t('🎭 **Disguised:** its type is {types}.', { types: typeList(trait.types) });
  }
}

export function stateLine(raid: Raid): string {
  const { hp, maxHp } = barOf(raid);
  const pokemon = speciesName(raid.species);
  if (hasFallen(raid)) return t('🏆 **{pokemon} has fallen!**', { pokemon });
  if (raid.endDay !== null)
    return t('**{pokemon} got away** with {hp, number} of {maxHp, number} HP.', { pokemon, hp, maxHp });
  const stage = { stage: stageOf({ hp, maxHp }) + 1, stages: STAGES };
  return t('**{hp, number}** of {maxHp, number} HP · stage {stage} of {stages}', { hp, maxHp, ...stage });
}

export function standingLines({ leaders, fighters }: Standings, nameOf: NameOf): string[] {
  if (fighters === 0) return [];
  const more = fighters - leaders.length;
  return [
    ...leaders.map(({ userId, damage }, index) => `${placeMark(index + 1)} ${nameOf(userId)} · ${numeral(damage)}`),
    more > 0 ? `-# ${t('{more, plural, one {and # more member} other {and # more members}}', { more })}` : '',
  ];
}
