// Finds the weights of the hard computer's policy and judge, and writes them to the engine. The policy plays itself with
// nothing hidden. The judge learns to predict the result, and the policy learns whatever raises that prediction
// (actor-critic). It is seeded, and starts from nothing. From those weights, a second set is learnt against `normal`.
import { writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { oddTeam, usualTeam } from '../harness/gen1-teams.ts';
import { positiveInteger } from '../harness/options.ts';
import { choiceSet, FIRST_SWITCH, LAST_CHOICE, PASS } from '../src/engines/gen1/choices.ts';
import { heuristicChoice } from '../src/engines/gen1/computer/heuristic.ts';
import { judge } from '../src/engines/gen1/computer/judge.ts';
import { profilesOf } from '../src/engines/gen1/computer/matchups.ts';
import { Policy } from '../src/engines/gen1/computer/policy.ts';
import { ROW, ROW_LENGTH, Scorer } from '../src/engines/gen1/computer/scorer.ts';
import {
  type Battle,
  choices,
  randomTeam,
  STANDARD_CLAUSES,
  startBattle,
  type Team,
  update,
} from '../src/engines/gen1/index.ts';
import { between, pick, Rng } from '../src/engines/rng.ts';
import { percent } from '../src/text/format.ts';

const FOLDER = 'src/engines/gen1/computer/generated';
const BATTLES_IN_A_BATCH = 32;
const LONGEST_BATTLE = 150;
const STEP = { policy: 0.04, judge: 0.012 };
/** How much of a later surprise is credited to the update before it. */
const CREDIT = 0.8;
/** A reward for staying unpredictable, in chance to win. */
const ENTROPY_BONUS = 0.003;
const REPORTS = 2;
const JUDGED = LAST_CHOICE + 1;

/** Notes each feature of a battle: its weight's place, its value, and which sum it went into. */
class NotingScorer extends Scorer {
  readonly places = new Int32Array(1 << 18);
  readonly values = new Float64Array(1 << 18);
  readonly sums = new Int8Array(1 << 18);
  length = 0;
  private opened = 0;

  override add(row: number, features: readonly number[]): void {
    for (let index = 0; index < features.length; index++) {
      if (features[index] === 0) continue;
      this.places[this.length] = row + index;
      this.values[this.length++] = features[index];
    }
    super.add(row, features);
  }

  override total(choice = JUDGED): number {
    while (this.opened < this.length) this.sums[this.opened++] = choice;
    return super.total();
  }

  clear(): void {
    this.length = this.opened = 0;
  }
}

let rng: Rng;
const scorer = new NotingScorer();
const policy = new Policy(scorer);
const { weights } = scorer;
const [gradient, momentum, spread] = [0, 1, 2].map(() => new Float64Array(weights.length));

const KINDS: Record<string, (size: number) => Team> = {
  ou: () => usualTeam(rng, 'ou'),
  ubers: () => usualTeam(rng, 'ubers'),
  uu: () => usualTeam(rng, 'uu'),
  random: (size) => randomTeam(rng, size),
  odd: (size) => oddTeam(rng, size),
};
const MIX = ['ou', 'ou', 'ou', 'ou', 'ubers', 'uu', 'random', 'odd', 'odd', 'odd'];
/** Whoever brings a competitive team seldom plays as `normal` does. */
const MIX_AGAINST_NORMAL = ['ou', 'random', 'random', 'odd', 'odd', 'odd', 'odd', 'odd'];

function newBattle(kind: string): Battle {
  const size = Math.min(6, between(rng, 2, 12));
  return startBattle([KINDS[kind]!(size), KINDS[kind]!(size)], { rng, clauses: STANDARD_CLAUSES });
}

/** Moves the gradient along the features noted from `from` to `to`, by a factor for each sum. */
function reinforce(from: number, to: number, factors: Float64Array): void {
  const { places, values, sums } = scorer;
  for (let note = from; note < to; note++) gradient[places[note]] += factors[sums[note]] * values[note];
}

const factors = new Float64Array(JUDGED + 1);

function reinforceChoice({ from, to, legal, scores, choice }, advantage: number): void {
  let total = 0;
  let meanScore = 0;
  for (const each of legal) total += factors[each] = Math.exp(scores[each]);
  for (const each of legal) meanScore += (factors[each] / total) * scores[each];
  factors[PASS] = 0;
  for (const each of legal) {
    const chance = factors[each] / total;
    factors[each] =
      advantage * (Number(each === choice) - chance) - ENTROPY_BONUS * chance * (scores[each] - meanScore);
    // The sum for leaving the field is part of every switch's.
    if (each >= FIRST_SWITCH) factors[PASS] += factors[each];
  }
  reinforce(from, to, factors);
}

function learnFrom(battle: Battle, facesNormal: boolean): void {
  const profiles = profilesOf(battle);
  const [ours, theirs] = battle.sides;
  const updates = [];
  scorer.clear();
  while (battle.outcome === null && battle.turn <= LONGEST_BATTLE) {
    const from = scorer.length;
    const judged = { from, chance: judge(scorer, battle, profiles, ours, facesNormal), to: scorer.length };
    const decisions = (facesNormal ? [ours] : battle.sides).map((side) => {
      const start = scorer.length;
      const choice = policy.choose(battle, profiles, side, choiceSet(side), rng);
      return {
        from: start,
        to: scorer.length,
        choice,
        legal: choices(battle, side.id),
        scores: Array.from(policy.scores),
      };
    });
    updates.push({ judged, decisions });
    update(battle, decisions[0].choice, decisions[1]?.choice ?? heuristicChoice(battle, theirs, choiceSet(theirs)));
  }
  let next = judge(scorer, battle, profiles, ours, facesNormal);
  let surprise = 0;
  for (const { judged, decisions } of updates.reverse()) {
    surprise = next - judged.chance + CREDIT * surprise;
    next = judged.chance;
    factors[JUDGED] = surprise;
    reinforce(judged.from, judged.to, factors);
    for (const [side, decision] of decisions.entries()) {
      if (decision.legal.length > 1) reinforceChoice(decision, side === 0 ? surprise : -surprise);
    }
  }
}

/** One step of Adam. */
function step(number: number, pace: number): void {
  for (let place = 0; place < weights.length; place++) {
    momentum[place] += 0.1 * (gradient[place] - momentum[place]);
    spread[place] += 0.01 * (gradient[place] ** 2 - spread[place]);
    const size = pace * (place < ROW.team ? STEP.policy : STEP.judge);
    weights[place] += (size * momentum[place]) / (Math.sqrt(spread[place] / (1 - 0.99 ** number)) + 0.01);
  }
  gradient.fill(0);
}

function againstNormal(kind: string, battles = 1000): string {
  let wins = 0;
  for (let played = 0; played < battles; played++) {
    const battle = newBattle(kind);
    const profiles = profilesOf(battle);
    const [ours, theirs] = battle.sides;
    while (battle.outcome === null) {
      scorer.clear();
      update(
        battle,
        policy.choose(battle, profiles, ours, choiceSet(ours), rng),
        heuristicChoice(battle, theirs, choiceSet(theirs)),
      );
    }
    if (battle.outcome === 0) wins++;
  }
  return `${kind} ${percent(wins / battles)}`;
}

function train(batches: number, facesNormal: boolean): void {
  rng = Rng.seeded(1);
  momentum.fill(0);
  spread.fill(0);
  const mix = facesNormal ? MIX_AGAINST_NORMAL : MIX;
  for (let batch = 1; batch <= batches; batch++) {
    for (let played = 0; played < BATTLES_IN_A_BATCH; played++) learnFrom(newBattle(pick(rng, mix)), facesNormal);
    step(batch, Math.min(1, 2 * (1 - batch / batches)));
    if (batch % Math.ceil(batches / REPORTS) === 0) {
      console.log(
        `Batch ${batch}. The policy alone against normal: ${['ou', 'random', 'odd'].map((kind) => againstNormal(kind)).join(', ')}`,
      );
    }
  }
}

/** Rounds the weights, and writes the rows that start before `end`. */
function save(file: string, name: string, end: number): void {
  weights.set(weights.map((weight) => Number(weight.toFixed(2))));
  const rows = Object.entries(ROW)
    .filter(([, start]) => start < end)
    .map(([key, start]) => {
      const row = Array.from(weights.subarray(start, start + ROW_LENGTH));
      return `  ${key}: [${row.slice(0, row.findLastIndex(Boolean) + 1).join(', ')}],\n`;
    });
  writeFileSync(
    `${FOLDER}/${file}`,
    `// Generated by \`npm run train\`.\nexport const ${name} = {\n${rows.join('')}};\n`,
  );
}

const { batches, only } = new Command('npm run train --')
  .option('--batches <count>', `batches of ${BATTLES_IN_A_BATCH} battles for each set`, positiveInteger, 2500)
  .addOption(new Option('--only <opponent>', 'learn one of the two sets').choices(['self', 'normal']))
  .parse()
  .opts<{ batches: number; only?: 'self' | 'normal' }>();

if (only !== 'normal') {
  weights.fill(0);
  train(batches, false);
  save('weights.ts', 'WEIGHTS', ROW.normalTeam);
}
if (only !== 'self') {
  train(batches, true);
  save('against-normal.ts', 'WEIGHTS_AGAINST_NORMAL', weights.length);
}
