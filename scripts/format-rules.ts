// Works out the tables of src/engines/formats by putting questions to Showdown's validator.
import { Dex } from '../harness/showdown/oracle.ts';
import { validatorOf } from '../harness/showdown/validator.ts';
import { MOVES, SPECIES } from '../src/engines/dex/index.ts';
import { TIERS } from '../src/engines/formats/formats.ts';

const gen1 = Dex.mod('gen1');
const theirSpecies = ({ name }) => gen1.species.get(name.replace('♀', 'F').replace('♂', 'M'));
const theirMove = (id) => gen1.moves.get(MOVES[id - 1].name);

function bansOf(tier) {
  const validator = validatorOf(tier);
  const isBanned = (species) => validator.checkSpecies({ name: species.name }, species, species, {});
  const isBannedMove = (move) =>
    validator.checkMove({}, move, {}) || (move.ohko && validator.ruleTable.has('ohkoclause'));
  return {
    species: SPECIES.filter((species) => isBanned(theirSpecies(species))).map(({ id }) => id),
    moves: MOVES.map(({ id }) => id).filter((id) => isBannedMove(theirMove(id))),
  };
}

function canExist(species, move, level) {
  // An odd total of EVs stops the validator from asking whether level 50 was meant.
  const evs = { hp: 1, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 };
  const set = { species: theirSpecies(species).name, moves: [theirMove(move).name], level, evs };
  return (validatorOf('ubers').validateSet(set, {}) ?? []).every((problem) => problem.includes('banned'));
}

/** The lowest level at which a species can know a move, by bisection; Infinity if there is none. */
function levelFor(species, move) {
  if (!canExist(species, move, 100)) return Infinity;
  let [low, high] = [1, 100];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (canExist(species, move, middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function obtainable(species) {
  const levels = species.learnable.map((move) => [move, levelFor(species, move)]);
  const lowestLevel = Math.min(...levels.map(([, level]) => level));
  return {
    lowestLevel,
    lateMoves: levels.filter(([, level]) => level > lowestLevel && level < Infinity),
    japanOnly: levels.filter(([, level]) => level === Infinity).map(([move]) => move),
    clashes: validatorOf('ubers')
      .ruleTable.complexBans.map(([, , , parts]) => parts)
      .filter(([owner]) => owner.endsWith(`pokemon:${theirSpecies(species).id}`))
      .map(([, ...moves]) => moves.map((move) => gen1.moves.get(move.replace('move:', '')).num)),
  };
}

export function formatRules() {
  return {
    bans: Object.fromEntries(TIERS.map((tier) => [tier, bansOf(tier)])),
    obtainable: SPECIES.map(obtainable),
    reservedNames: gen1.species.all().map(({ name }) => name.toLowerCase()),
  };
}
