// Plays the same teams many times on both engines, each with its own luck, and compares what comes of it.
import * as gen1 from '../../src/engines/gen1/index.ts';
import { pick, Rng } from '../../src/engines/rng.ts';
import { showdownChoices, startShowdown, updateShowdown } from './simulator.ts';
import { ourState, showdownState } from './states.ts';

/** The state is measured after each of this many turns. */
const FIRST_TURNS = 4;
/** Ours is cheap, so it plays this many times Showdown's battles. */
const OUR_SHARE = 10;
/** In standard errors. A full run makes some 37,000 comparisons, so chance alone often reaches 4. */
const TOLERANCE = 5.5;

const ENGINES = {
  ours(teams, seed) {
    const battle = gen1.startBattle(teams, { rng: Rng.seeded(seed) });
    return {
      battle,
      choices: (side) => gen1.choices(battle, side),
      update: (choices) => gen1.update(battle, ...choices),
      state: () => ourState(battle),
    };
  },
  showdown(teams, seed) {
    const battle = startShowdown(teams, { seed });
    return {
      battle,
      choices: (side) => showdownChoices(battle, side),
      update: (choices) => updateShowdown(battle, choices),
      state: () => showdownState(battle),
    };
  },
};

/** Numbers that describe a state. An absent one is 0. */
function measure({ sides }, when) {
  return sides.flatMap(({ slot, team, active }, side) => {
    const figures = [
      [`slot ${slot} being out`, 1],
      ...team.flatMap(({ hp, status }, member) => [
        [`slot ${member}'s HP`, hp],
        [`slot ${member}'s HP squared`, hp ** 2],
        [`slot ${member}'s ${status}`, 1],
      ]),
      ...(active?.stages.map((stage, stat) => [`stage ${stat}`, stage]) ?? []),
      ...(active?.flags.map((flag, index) => [`flag ${index}`, Number(flag)]) ?? []),
      ...['substitute', 'confusion', 'thrash'].map((counter) => [counter, active?.[counter] ?? 0]),
    ];
    return figures.map(([name, value]) => [`side ${side}: ${name} ${when}`, value]);
  });
}

function sampleOf(engine, teams, { seed, battles, maxTurns }) {
  const rng = Rng.seeded(seed, engine === 'ours' ? 1 : 2);
  const totals = new Map();
  const add = ([name, value]) => {
    const [sum, squares] = totals.get(name) ?? [0, 0];
    totals.set(name, [sum + value, squares + value ** 2]);
  };
  for (let played = 0; played < battles; played++) {
    const { battle, choices, update, state } = ENGINES[engine](teams, rng.next());
    const isOver = () => choices(0).length === 0;
    for (let turn = 1; turn <= maxTurns && (turn <= FIRST_TURNS || !isOver()); turn++) {
      while (battle.turn === turn && !isOver()) update([pick(rng, choices(0)), pick(rng, choices(1))]);
      if (turn <= FIRST_TURNS) measure(state(), `after turn ${turn}`).forEach(add);
    }
    const { outcome, turn } = state();
    add([`outcome ${outcome}`, 1]);
    add(['turns', turn]);
  }
  return { battles, totals };
}

/** Each figure whose mean differs between the engines by more than chance allows, and how many were compared. */
export function compareDistributions(teams, { seed, battles, maxTurns }) {
  const samples = [
    sampleOf('ours', teams, { seed, battles: battles * OUR_SHARE, maxTurns }),
    sampleOf('showdown', teams, { seed, battles, maxTurns }),
  ];
  const names = new Set(samples.flatMap(({ totals }) => [...totals.keys()]));
  const disagreements = [...names].flatMap((name) => {
    const [ours, theirs] = samples.map(({ battles: count, totals }) => {
      const [sum, squares] = totals.get(name) ?? [0, 0];
      return { mean: sum / count, variance: squares / count - (sum / count) ** 2, count };
    });
    // The larger variance stands for both, so that one rare event in the smaller sample is not a finding.
    const error = Math.sqrt(Math.max(ours.variance, theirs.variance, 1e-9) * (1 / ours.count + 1 / theirs.count));
    if (Math.abs(ours.mean - theirs.mean) <= TOLERANCE * error) return [];
    return [`Seed ${seed}: ${name} averages ${ours.mean.toFixed(3)} here and ${theirs.mean.toFixed(3)} on Showdown`];
  });
  return { compared: names.size, disagreements };
}
