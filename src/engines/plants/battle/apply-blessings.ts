import { type BlessingId, BLESSINGS, type Bonus } from '../blessings.ts';
import { BOOST_TURNS } from '../effects.ts';
import { share } from './damage.ts';
import type { Field } from './field.ts';
import { effectOn } from './fighter.ts';
import { addShield } from './health.ts';
import type { Fighter } from './state.ts';
import { effectOf, resists, setEffect } from './status-effects.ts';

/** However many blessings lower an enemy's stat, it keeps this much. */
const LOWEST_STAT_PERCENT = 25;

/** Applies a run's blessings. Stats go first, since shields and Regrowth are shares of the raised health. */
export function applyBlessings(field: Field, blessings: readonly BlessingId[]): void {
  const bonuses = blessings.flatMap((id) => BLESSINGS[id].bonuses);
  for (const fighter of field.fighters) {
    changeStats(fighter, bonuses);
    for (const bonus of bonuses) {
      if (fighter.side === 'player') applyOpeningBonus(field, fighter, bonus);
      else if (bonus.kind === 'expose' && !resists(fighter, 'vulnerable'))
        addHits(field, fighter, 'vulnerable', bonus.hits);
    }
  }
  field.revives = bonuses.flatMap((bonus) => (bonus.kind === 'revive' ? [bonus.percent] : []));
}

function changeStats(fighter: Fighter, bonuses: readonly Bonus[]): void {
  const base = { ...fighter.stats };
  const percents = { health: 100, attack: 100, defence: 100, speed: 100, healing: 100 };
  for (const bonus of bonuses) {
    if (bonus.kind !== (fighter.side === 'player' ? 'raise' : 'lower') || !('stat' in bonus)) continue;
    if (bonus.stat === 'crit') {
      fighter.stats.crit += bonus.percent;
    } else {
      percents[bonus.stat] += bonus.kind === 'raise' ? bonus.percent : -bonus.percent;
      fighter.stats[bonus.stat] = Math.round(
        (base[bonus.stat] * Math.max(LOWEST_STAT_PERCENT, percents[bonus.stat])) / 100,
      );
    }
  }
  fighter.health = fighter.stats.health;
}

function applyOpeningBonus(field: Field, fighter: Fighter, bonus: Bonus): void {
  if (bonus.kind === 'shield') addShield(field, fighter, share(fighter.stats.health, bonus.percent));
  else if (bonus.kind === 'head-start') fighter.wait = Math.max(0, fighter.wait - bonus.percent / 100);
  else if (bonus.kind === 'ward') addHits(field, fighter, 'ward', bonus.hits);
  else if (bonus.kind === 'boost') {
    // Effects don't stack in strength, so a second copy of the blessing adds its turns.
    const turns = (effectOn(fighter, bonus.effect)?.turns ?? 0) + BOOST_TURNS;
    setEffect(field, fighter, { ...effectOf(bonus, fighter, fighter, 0), turns });
  }
}

function addHits(field: Field, fighter: Fighter, id: 'ward' | 'vulnerable', hits: number): void {
  setEffect(field, fighter, { id, count: (effectOn(fighter, id)?.count ?? 0) + hits });
}
