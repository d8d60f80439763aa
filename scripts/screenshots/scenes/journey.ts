import { open, skipAhead } from '../../../harness/games/journey.ts';
import { ButtonHands } from '../../../harness/journey/button-hands.ts';
import { playUntil } from '../../../harness/journey/play-through.ts';
import { SensiblePlayer } from '../../../harness/journey/sensible-player.ts';
import { LEAGUE_BATTLES, partyOf, replace } from '../../../src/engines/journey/index.ts';
import { experienceAt } from '../../../src/engines/pokemon/index.ts';
import { Rng } from '../../../src/engines/rng.ts';
import type { Scene } from '../scene.ts';

/** Each is shot the first time that the screen's text matches. */
const SIGHTS: Record<string, RegExp> = {
  starter: /Pallet Town/,
  rival: /You picked that one/,
  'first-result': /Blue:/,
  wild: /A wild/,
  caught: /is caught/,
  map: /road to Cerulean/,
  place: /Good against/,
  trainer: /Youngster Ollie · Turn 2/,
  challenge: /is advised\.\n/,
  gym: /Misty · Turn 3/,
  lost: /You lost nothing/,
  badge: /Cascade Badge/,
  'can-evolve': /can evolve!/,
  evolution: /evolved into/,
  party: /Your party\n[^]*(Lv[^]*){5}/,
  pokemon: /It has learned/,
  shop: /Poké Mart/,
  item: /Bought/,
  rumours: /People tell you/,
  gift: /A gift/,
};

export const scene: Scene = async ({ ash, db, shoot }) => {
  const hands = new ButtonHands(db, ash);
  const unseen = new Map(Object.entries(SIGHTS));
  hands.onScreen = async (message) => {
    const [name] = [...unseen].find(([, pattern]) => pattern.test(message.text)) ?? [];
    if (name && unseen.delete(name))
      await shoot(`journey-${name}`, { message, docs: name === 'map' ? 'phone' : undefined });
  };
  const player = new SensiblePlayer('types', Rng.seeded(1));
  await playUntil(await hands.open('Charmander'), player, 3, 1000);
  for (const page of ['bag', 'dex']) await shoot(`journey-${page}`, { message: await open(ash, page) });
  await shoot('journey-profile', await ash.command('profile show'));

  await skipAhead({ db }, ash, (trainer) => {
    const party = partyOf(trainer);
    for (const each of party) replace(trainer, { ...each, level: 100, experience: experienceAt(each.species, 100) });
    const league = { wins: LEAGUE_BATTLES - 1, party: party.map(({ id }) => id) };
    Object.assign(trainer.progress, { badges: 8, titles: 1, trainerWins: 3, league });
  });
  await hands.open();
  await hands.perform({ type: 'leader' });
  const trainer = await hands.trainer();
  while (hands.fight?.outcome === null) await hands.play(player.decideInFight(hands.fight, trainer));
  await shoot('journey-hall-of-fame', { message: hands.screen });
};
