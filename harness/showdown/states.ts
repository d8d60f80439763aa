// Both engines' whole states in one shape, so that they can be compared with each other.
import { unpackPp } from '../../src/engines/gen1/state/pp.ts';
import { showdownOutcome } from './simulator.ts';

const STATUSES = { slp: 'sleep', frz: 'freeze', par: 'paralysis', brn: 'burn', psn: 'poison', tox: 'toxic' };

function ourActive(side) {
  const { typing, moves, stats, stages, volatiles: v, lastMove } = side.active;
  return {
    types: typing.names.join(),
    moves: moves.map(({ id }) => id),
    pp: unpackPp(side.pp, moves.length),
    stats: [stats.attack, stats.defense, stats.speed, stats.special],
    stages: [stages.attack, stages.defense, stages.speed, stages.special, stages.accuracy, stages.evasion],
    lastMove: lastMove.id,
    flags: [
      v.reflect,
      v.lightScreen,
      v.mist,
      v.focusEnergy,
      v.seeded,
      v.flinching,
      v.recharging,
      v.charging,
      v.invulnerable,
      v.raging,
    ],
    substitute: v.substituteHp,
    confusion: v.confusionTurns,
    toxic: v.toxicCount,
    thrash: v.thrashTurns,
    accuracy: v.raging || v.thrashTurns > 0 ? v.lockedAccuracy : 0,
    trap: side.foe.pokemon.hp > 0 ? [v.trapped, v.trappingTurns, v.trappingTurns && v.trappingDamage] : [],
    bide: [v.bideTurns, v.bideTurns && v.bideDamage],
    disable: v.disabledTurns > 0 ? [v.disabledTurns, v.disabledSlot, v.disabledMove] : [],
  };
}

export function ourState({ turn, outcome, lastDamage, sides }) {
  return {
    turn,
    outcome,
    lastDamage,
    sides: sides.map((side) => ({
      slot: side.slot,
      selected: [side.selectedMove.id, side.selectedSlot, side.apparentMove.id],
      lastUsed: side.lastUsed.id,
      team: side.team.map(({ hp, status, sleepLength, turnsAsleep, pp, build }) => ({
        hp,
        status,
        sleep: sleepLength - turnsAsleep,
        pp: unpackPp(pp, build.moves.length),
      })),
      active: side.pokemon.hp > 0 ? ourActive(side) : null,
    })),
  };
}

function showdownActive(pokemon, number) {
  const { modifiedStats: stats, boosts, volatiles: v } = pokemon;
  const flags = 'reflect lightscreen mist focusenergy leechseed flinch mustrecharge twoturnmove invulnerability rage';
  const lock = v.partialtrappinglock;
  return {
    types: pokemon.types.join(),
    moves: pokemon.moveSlots.map(({ id }) => number(id)),
    pp: pokemon.moveSlots.map(({ pp }) => pp),
    stats: [stats.atk, stats.def, stats.spe, stats.spa],
    stages: [boosts.atk, boosts.def, boosts.spe, boosts.spa, boosts.accuracy, boosts.evasion],
    lastMove: pokemon.lastMove?.num ?? 0,
    flags: flags.split(' ').map((flag) => flag in v),
    substitute: v.substitute?.hp ?? 0,
    confusion: v.confusion?.time ?? 0,
    toxic: v.residualdmg?.counter ?? -1,
    thrash: v.lockedmove?.time ?? 0,
    accuracy: (v.rage ?? v.lockedmove)?.accuracy ?? 0,
    // Showdown lets go of a trap only once the fainted Pokémon has been replaced.
    trap: pokemon.side.foe.active[0].hp > 0 ? ['partiallytrapped' in v, lock?.duration ?? 0, lock?.damage ?? 0] : [],
    bide: [v.bide?.time ?? 0, v.bide?.damage ?? 0],
    disable: v.disable ? [v.disable.time, v.disable.slotIndex, number(v.disable.move)] : [],
  };
}

function showdownPokemon({ hp, status, statusState, baseMoveSlots, isActive }) {
  // Showdown eases Toxic's poison as the Pokémon returns, and we do as it leaves.
  const ours = status === 'tox' && !isActive ? 'poison' : STATUSES[status];
  return {
    hp,
    status: hp > 0 && ours ? ours : null,
    sleep: hp > 0 && status === 'slp' ? statusState.time : 0,
    pp: baseMoveSlots.map(({ pp }) => pp),
  };
}

export function showdownState(battle) {
  const number = (id) => ({ nomove: 0, cannotmove: 255 })[id] ?? battle.dex.moves.get(id).num;
  // Showdown counts one more turn before it calls a draw for want of progress.
  const drawnBetweenTurns = battle.ended && battle.turn > 1 && battle.sides.every((side) => side.pokemonLeft > 0);
  return {
    turn: battle.turn - Number(drawnBetweenTurns),
    outcome: showdownOutcome(battle),
    lastDamage: battle.lastDamage,
    sides: battle.sides.map(({ active: [active], pokemon, ...side }) => ({
      slot: Number(active.name),
      selected: [number(side.lastSelectedMove), side.lastSelectedMoveSlot, number(side.lastEnemySelectedMove)],
      lastUsed: side.lastEnemyMove?.num ?? 0,
      team: pokemon.toSorted((a, b) => a.name - b.name).map(showdownPokemon),
      active: active.hp > 0 ? showdownActive(active, number) : null,
    })),
  };
}
