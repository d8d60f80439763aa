import { ITEM_IDS } from '../../src/engines/items.ts';
import { newProgress, receive, startFight } from '../../src/engines/journey/index.ts';
import { rollWild } from '../../src/engines/safari/wild.ts';
import { journeyGame } from '../../src/features/games/journey/fight/game.ts';
import { newFightState } from '../../src/features/games/journey/fight/state.ts';

const contract = (title, foe, { size, level }) => ({
  title,
  game: journeyGame,
  seats: ['member'],
  matches: 8,
  extras: new Map(),
  begin({ newRng }) {
    const rng = newRng();
    const bag = Object.fromEntries(ITEM_IDS.map((item) => [item, 2]));
    const trainer = { progress: { ...newProgress(1, rng), badges: 8 }, pokemon: [], owned: new Set(), bag };
    for (let slot = 0; slot < size; slot++) receive(trainer, rollWild({ species: 1 + rng.below(151), level }, rng), '');
    return newFightState(startFight(trainer, foe), trainer);
  },
});

export const contracts = [
  contract("the Journey's first fight", { kind: 'first' }, { size: 1, level: 5 }),
  contract('a wild Pokémon of the Journey', { kind: 'wild', place: 'victory-road' }, { size: 6, level: 30 }),
  contract('a gym of the Journey', { kind: 'leader', chapter: 4 }, { size: 6, level: 35 }),
  contract("the Journey's Champion", { kind: 'league', index: 4 }, { size: 3, level: 60 }),
];
