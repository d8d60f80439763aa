// Pokémon Showdown's team formats and validator, in our vocabulary.
import { Battle, Teams, TeamValidator } from './oracle.ts';

const validators = new Map();

export function validatorOf(tier) {
  if (!validators.has(tier)) validators.set(tier, new TeamValidator(`gen1${tier}`));
  return validators.get(tier);
}

/** A paste's sets as Showdown's server gets them: a client packs a team to send it. */
const received = (paste) => Teams.unpack(Teams.pack(Teams.import(paste)));

/** The validator's complaints about a paste, of which a legal one has none. */
export function showdownProblems(paste, tier) {
  return validatorOf(tier).validateTeam(received(paste)) ?? [];
}

/** The Pokémon that Showdown sends into battle for a paste. Its validator fills in what the paste leaves out. */
export function showdownReading(paste) {
  const team = received(paste);
  validatorOf('ubers').validateTeam(team);
  const battle = new Battle({ formatid: 'gen1customgame', seed: '1,2,3,4' });
  battle.setPlayer('p1', { team });
  return battle.p1.pokemon.map(({ species, level, moveSlots, maxhp, storedStats: { atk, def, spe, spa } }) => ({
    species: species.num,
    level,
    moves: moveSlots.map(({ id }) => battle.dex.moves.get(id).num),
    stats: { hp: maxhp, attack: atk, defense: def, speed: spe, special: spa },
  }));
}
