import { BLESSINGS } from '../../engines/plants/blessings.ts';
import {
  isPrizeDue,
  TOWER_HEIGHT,
  TOWER_PRIZE_COOLDOWN_MS,
  towerOpposition,
  towerStage,
} from '../../engines/plants/tower.ts';
import { Refusal } from '../../host/refusal.ts';
import { row } from '../../host/widgets/controls.ts';
import { countdown } from '../../host/widgets/text.ts';
import { allBlessingsButton, blessingsHeld, offerLines, offerRows } from './blessings.ts';
import { startFightRoute, unlessFighting, type FightPlan } from './fight/start.ts';
import type { Garden } from './garden/garden.ts';
import { chooseTeam, lineupLines, lineupRows } from './lineup.ts';
import type { Page } from './page.ts';
import { TOWER_COLOUR } from './palette.ts';
import { NOT_ON_OFFER, changeRoute, type PageContext } from './routes.ts';
import { amountOf, SUPPLY_EMOJI } from './wording.ts';

/** How many stages that were cleared before would pay again. */
export function prizesWaiting(garden: Garden, now: number): number {
  return [...garden.prizesPaidAt.values()].filter((paidAt) => isPrizeDue(paidAt, now)).length;
}

function planClimb({ garden }: PageContext): FightPlan | Refusal {
  const { stage, enemies, blessings, offer } = garden.towerRun;
  if (offer.length > 0) return new Refusal('Pick a blessing first, or skip it: `/plants tower`.');
  return { venue: { kind: 'tower', stage }, blessings, ...towerOpposition(stage, enemies) };
}

function prizeLine(garden: Garden, now: number): string {
  const { stage } = garden.towerRun;
  const { item, count } = towerStage(stage).prize;
  const paidAt = garden.prizesPaidAt.get(stage);
  const prize = `${SUPPLY_EMOJI[item]} ${amountOf(item, count)}`;
  if (paidAt === undefined || isPrizeDue(paidAt, now)) return `A win pays **${prize}**.`;
  return `This stage pays ${prize} again ${countdown(new Date(paidAt + TOWER_PRIZE_COOLDOWN_MS))}.`;
}

function towerPage({ garden, now, argument }: PageContext): Page {
  const { stage, enemies: rolled, blessings, offer } = garden.towerRun;
  if (offer.length > 0) {
    const body = [offerLines(offer), blessingsHeld(blessings)];
    return { title: `🗼 Stage ${stage - 1} cleared`, colour: TOWER_COLOUR, body, rows: offerRows(garden, offer) };
  }
  const { enemies } = towerOpposition(stage, rolled);
  return {
    title: `🗼 Tower · stage ${stage} of ${TOWER_HEIGHT}`,
    colour: TOWER_COLOUR,
    body: [
      [
        '▰'.repeat(stage - 1) + '▱'.repeat(TOWER_HEIGHT - stage + 1),
        stage === 1 ? 'Your team is fresh for each fight, and each win earns a blessing. A loss ends the run.' : '',
        prizeLine(garden, now),
        garden.bestTowerStage > 0 ? `Your best is stage ${garden.bestTowerStage}.` : '',
      ],
      ...lineupLines(garden, enemies),
      blessingsHeld(blessings),
    ],
    rows: [...lineupRows(garden, enemies, 'tower', argument.replace(/^[^-]*/, '')), row(allBlessingsButton())],
  };
}

function takeBlessing(context: PageContext): Page | Refusal {
  const run = context.garden.towerRun;
  const chosen = run.offer.find((id) => id === context.argument);
  if (run.offer.length === 0 || (!chosen && context.argument !== 'skip')) return new Refusal(NOT_ON_OFFER);
  run.offer = [];
  if (chosen) run.blessings.push(chosen);
  return {
    ...towerPage({ ...context, argument: '' }),
    note: chosen && `✨ **${BLESSINGS[chosen].name}** is yours for this run.`,
  };
}

export const towerOrFight = unlessFighting(towerPage);

export const towerRoutes = {
  'tower-team': changeRoute((context) => chooseTeam(context) ?? towerPage(context), towerOrFight),
  'tower-fight': startFightRoute(planClimb, towerOrFight),
  bless: changeRoute(takeBlessing, towerOrFight),
};
