import { startBattle } from '../../src/engines/plants/battle/battle.ts';
import { BLESSING_IDS } from '../../src/engines/plants/blessings.ts';
import { SPECIES_IDS } from '../../src/engines/plants/species/index.ts';
import { sample } from '../../src/engines/rng.ts';
import { fightGame } from '../../src/features/games/plants/fight/game.ts';
import { newFight } from '../../src/features/games/plants/fight/state.ts';

const contract = (title, venue, { size = 4, level = 30, blessings = 0 }) => ({
  title,
  game: fightGame,
  seats: ['member'],
  matches: 15,
  begin(host) {
    const rng = host.newRng();
    const side = (count, at) => sample(rng, SPECIES_IDS, count).map((species) => ({ species, level: at, stage: 3 }));
    const lineup = {
      team: side(size, level),
      enemies: side(4, 30),
      cunning: 80,
      blessings: sample(rng, BLESSING_IDS, blessings),
    };
    return newFight(venue, startBattle(lineup, rng));
  },
});

export const contracts = [
  contract('a Plants battle', { kind: 'battle', difficulty: 5 }, {}),
  contract('a stage of the Tower', { kind: 'tower', stage: 20 }, { blessings: 19 }),
  contract(
    'a Plants battle that is lost before the first turn',
    { kind: 'battle', difficulty: 1 },
    { size: 1, level: 1 },
  ),
];
