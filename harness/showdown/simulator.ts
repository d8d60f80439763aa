// Plays our teams and choices on Pokémon Showdown's simulator, and reads both engines' states in one vocabulary.
import { moveById, speciesById } from '../../src/engines/dex/index.ts';
import { FIRST_SWITCH, PASS } from '../../src/engines/gen1/choices.ts';
import { Battle } from './oracle.ts';

function showdownStats({ hp, attack, defense, speed, special }, convert) {
  const values = { hp, atk: attack, def: defense, spe: speed, spa: special, spd: special };
  return Object.fromEntries(Object.entries(values).map(([stat, value]) => [stat, convert(value)]));
}

/** Each Pokémon is named after its slot, because Showdown reorders a team as it switches. */
export function showdownTeam(team) {
  return team.map(({ species, level, dvs, statExperience, moves }, slot) => ({
    name: `${slot}`,
    species: speciesById(species).name.replace('♀', 'F').replace('♂', 'M'),
    level,
    ability: 'No Ability',
    moves: moves.map((move) => moveById(move).name),
    ivs: showdownStats(dvs, (dv) => dv * 2),
    evs: showdownStats(statExperience, (experience) => Math.min(255, Math.ceil(Math.sqrt(experience)))),
  }));
}

export function startShowdown(teams, { seed = 1, clauses = false } = {}) {
  const formatid = clauses ? 'gen1customgame@@@Sleep Clause Mod,Freeze Clause Mod' : 'gen1customgame';
  // Four numbers select Showdown's old generator, which is far quicker than its default.
  const battle = new Battle({ formatid, seed: `${seed & 0xffff},${seed >>> 16},7,11` });
  // To allow levels past 255, Custom Game switches off overflow to one byte, which every tier has.
  battle.trunc = battle.dex.trunc;
  battle.setPlayer('p1', { team: showdownTeam(teams[0]) });
  battle.setPlayer('p2', { team: showdownTeam(teams[1]) });
  return battle;
}

/** A side's legal choices in our numbering. Like us, and unlike its requests, it lists a forced move once. */
export function showdownChoices(battle, id) {
  const side = battle.sides[id];
  if (battle.ended) return [];
  if (side.activeRequest.wait) return [PASS];
  const switches = side.pokemon
    .filter((pokemon) => !pokemon.fainted && !pokemon.isActive)
    .map(({ name }) => FIRST_SWITCH + Number(name))
    .sort((a, b) => a - b);
  if (side.activeRequest.forceSwitch) return switches;

  const [pokemon] = side.active;
  if (pokemon.getLockedMove()) return [4];
  const held = ['slp', 'frz'].includes(pokemon.status) || pokemon.volatiles.partiallytrapped;
  if (held || pokemon.getSemiLockedMove()) return [4, ...switches];
  const moves = pokemon.getMoves().flatMap(({ disabled }, slot) => (disabled ? [] : [slot]));
  return [...(moves.length > 0 ? moves : [5]), ...switches];
}

export function updateShowdown(battle, choices) {
  const inputs = choices.map((choice, id) => {
    if (choice === PASS) return '';
    if (choice < FIRST_SWITCH) return `move ${choice < 4 ? choice + 1 : 1}`;
    return `switch ${battle.sides[id].pokemon.findIndex(({ name }) => Number(name) === choice - FIRST_SWITCH) + 1}`;
  });
  battle.makeChoices(...inputs);
}

export function showdownOutcome(battle) {
  if (!battle.ended) return null;
  return battle.winner ? battle.sides.findIndex(({ name }) => name === battle.winner) : 'draw';
}
