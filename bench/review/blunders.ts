import type { Choice, SideId } from '../../src/engines/gen1/index.ts';
import type { Mistake } from '../../src/engines/review/index.ts';
import { chance, pick, type Random } from '../../src/engines/rng.ts';
import { cpuSeconds, gen1, loadBuilt, Rng } from '../built-engine.ts';
import { quantile, report, type Target } from '../report.ts';
import { playBattle, type Played } from './battles.ts';
import { type Effort, type Position, winRates } from './play-outs.ts';

const { reviewBattle, slotsInOrder }: typeof import('../../src/engines/review/index.ts') =
  await loadBuilt('review/index.js');
const { FIRST_SWITCH } = await loadBuilt('gen1/choices.js');

const PLANTED_COST = 0.25;
const HARMLESS_COST = 0.03;
/** A few play-outs suggest a blunder, and each of the later sets has to confirm it. */
const FIRST_LOOK: Effort = { playOuts: 16 };
/** The review uses the policy too, so the last word goes to players who search. */
const LAST_WORD: Effort = { playOuts: 200, searched: 6 };
const CONFIRMATIONS: Effort[] = [{ playOuts: 100 }, { playOuts: 1000 }, LAST_WORD];
/** A blunder is looked for at one choice in this many, and a battle gets at most this many. */
const SEARCH_EVERY = 4;
const MOST_IN_A_BATTLE = 3;
const USUAL_LENGTH = 60;

interface Blunder {
  moment: number;
  side: SideId;
  choice: Choice;
  better: Choice;
}

function costOf(position: Position, better: Choice, worse: Choice, effort: Effort, random: Random): number {
  const [high, low] = winRates(position, [better, worse], effort, random);
  return high - low;
}

function blunderIn(position: Position, random: Random): Pick<Blunder, 'choice' | 'better'> | undefined {
  const legal = gen1.choices(position.battle, position.side);
  if (legal.length === 1) return undefined;
  const rates = winRates(position, legal, FIRST_LOOK, random);
  const best = Math.max(...rates);
  const bad = legal.filter((_, index) => best - rates[index] >= PLANTED_COST);
  if (bad.length === 0) return undefined;
  const [choice, better] = [pick(random, bad), legal[rates.indexOf(best)]];
  const isCostly = (effort: Effort): boolean => costOf(position, better, choice, effort, random) >= PLANTED_COST;
  return CONFIRMATIONS.every(isCostly) ? { choice, better } : undefined;
}

function plantBlunders(seed: number, index: number): Played & { blunders: Blunder[] } {
  const random = Rng.seeded(seed, 12, index);
  const blunders: Blunder[] = [];
  const played = playBattle(seed, index, (battle, side, moment, format) => {
    const isTried = blunders.length < MOST_IN_A_BATTLE && chance(random, 1, SEARCH_EVERY);
    const blunder = isTried ? blunderIn({ battle, side, format }, random) : undefined;
    if (blunder) blunders.push({ moment, side, ...blunder });
    return blunder?.choice;
  });
  return { ...played, blunders };
}

/** A review may name only a move or a Pokémon that the replay shows at some time. */
function showsBetterChoice({ steps, ending }: Played, { moment, side, better }: Blunder): boolean {
  const { team } = ending.sides[side];
  if (better >= FIRST_SWITCH) return team[better - FIRST_SWITCH].seen;
  return better >= gen1.CONTINUE || (team[steps[moment].battle.sides[side].slot].shownMoves & (1 << better)) !== 0;
}

/** Whether the choice that was made was about as good as the one that the review named. */
function isHarmless({ record, steps }: Played, { moment, side, better }: Mistake): boolean {
  const { battle, choices } = steps[moment];
  const named =
    better.kind === 'switch'
      ? gen1.switchChoice(slotsInOrder(record.events)[side][better.slot])
      : better.kind === 'move'
        ? battle.sides[side].active.moves.findIndex(({ id }) => id === better.move)
        : gen1.CONTINUE;
  const position = { battle, side, format: record.format };
  return costOf(position, named, choices[side], LAST_WORD, Rng.seeded(moment, side)) < HARMLESS_COST;
}

function reportShare(what: string, cases: boolean[], target?: Target): void {
  const { length } = cases.filter(Boolean);
  report(`${what} (${length} of ${cases.length})`, (100 * length) / cases.length, '%', target);
}

export function measureMistakes(count: number, seed: number): void {
  const flagged: boolean[] = [];
  const flaggedOfShown: boolean[] = [];
  const harmless: boolean[] = [];
  const seconds: number[] = [];

  for (let index = 0; flagged.length < count; index++) {
    const played = plantBlunders(seed, index);
    if (played.blunders.length === 0) continue;
    const started = cpuSeconds();
    const { mistakes, turns } = reviewBattle(played.record);
    if (turns.length >= USUAL_LENGTH) seconds.push(cpuSeconds() - started);
    for (const blunder of played.blunders) {
      const isFlagged = mistakes.some(({ moment, side }) => moment === blunder.moment && side === blunder.side);
      flagged.push(isFlagged);
      if (showsBetterChoice(played, blunder)) flaggedOfShown.push(isFlagged);
    }
    harmless.push(...mistakes.map((mistake) => isHarmless(played, mistake)));
    console.error(`${flagged.filter(Boolean).length} of ${flagged.length} blunders are flagged so far`);
  }
  reportShare('Blunders flagged', flagged, { atLeast: 80 });
  reportShare('  of those whose better choice the replay shows', flaggedOfShown);
  reportShare('Flags that are harmless', harmless, { atMost: 10 });
  const slowest = `CPU for the slowest of ${seconds.length} reviews of ${USUAL_LENGTH} turns or more`;
  report(slowest, quantile(seconds, 1), 's', { atMost: 15 });
}
