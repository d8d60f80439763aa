import { type BlessingId, BLESSINGS, type Boon } from '../blessings.ts';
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
export function bless(field: Field, blessings: readonly BlessingId[]): void {
  const boons = blessings.flatMap((id) => BLESSINGS[id].boons);
  for (const fighter of field.fighters) {
    changeStats(fighter, boons);
    for (const boon of boons) {
      if (fighter.side === 'player') favour(field, fighter, boon);
      else if (boon.kind === 'expose' && !resists(fighter, 'vulnerable'))
        addHits(field, fighter, 'vulnerable', boon.hits);
    }
  }
  field.revives = boons.flatMap((boon) => (boon.kind === 'revive' ? [boon.percent] : []));
}

function changeStats(fighter: Fighter, boons: readonly Boon[]): void {
  const base = { ...fighter.stats };
  const percents = { health: 100, attack: 100, defence: 100, speed: 100, healing: 100 };
  for (const boon of boons) {
    if (boon.kind !== (fighter.side === 'player' ? 'raise' : 'lower') || !('stat' in boon)) continue;
    if (boon.stat === 'crit') {
      fighter.stats.crit += boon.percent;
    } else {
      percents[boon.stat] += boon.kind === 'raise' ? boon.percent : -boon.percent;
      fighter.stats[boon.stat] = Math.round(
        (base[boon.stat] * Math.max(LOWEST_STAT_PERCENT, percents[boon.stat])) / 100,
      );
    }
  }
  fighter.health = fighter.stats.health;
}

function favour(field: Field, fighter: Fighter, boon: Boon): void {
  if (boon.kind === 'shield') addShield(field, fighter, share(fighter.stats.health, boon.percent));
  else if (boon.kind === 'head-start') fighter.wait = Math.max(0, fighter.wait - boon.percent / 100);
  else if (boon.kind === 'ward') addHits(field, fighter, 'ward', boon.hits);
  else if (boon.kind === 'boost') {
    // Effects don't stack in strength, so a second copy of the blessing adds its turns.
    const turns = (effectOn(fighter, boon.effect)?.turns ?? 0) + BOOST_TURNS;
    setEffect(field, fighter, { ...effectOf(boon, fighter, fighter, 0), turns });
  }
}

function addHits(field: Field, fighter: Fighter, id: 'ward' | 'vulnerable', hits: number): void {
  setEffect(field, fighter, { id, count: (effectOn(fighter, id)?.count ?? 0) + hits });
}
