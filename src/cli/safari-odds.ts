import colours from 'picocolors';
import type { Habitat } from '../engines/safari/habitats.ts';
import { habitatOdds, type Odds, overallOdds } from '../engines/safari/odds.ts';
import { speciesName } from '../engines/safari/wild.ts';
import { BALLS } from '../engines/safari/zone.ts';
import { percent } from '../text/format.ts';

const NAME_WIDTH = 13;
const FIGURE_WIDTH = 12;

function line(name: string, cells: string[]): string {
  return name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(FIGURE_WIDTH)).join('');
}

function figures(share: number, { singleBall, ballsOnly, rockThenBalls, baitThenBalls }: Odds): string[] {
  return [share, singleBall, ballsOnly, rockThenBalls, baitThenBalls].map((chance) => percent(chance, 2));
}

export function oddsTable(habitat: Habitat): string {
  const { version, area, rod } = habitat;
  const slots = habitatOdds(habitat);
  return [
    `Chances of a catch: ${version} version, ${area} area, ${rod ? `${rod} rod` : 'tall grass'}`,
    '',
    colours.bold(line('Pokémon', ['Share', 'One ball', 'Balls only', 'Rock first', 'Bait first'])),
    ...slots.map((slot) => line(`${speciesName(slot)} ${slot.level}`, figures(slot.share, slot))),
    colours.bold(line('Overall', figures(1, overallOdds(slots)))),
    '',
    colours.dim(`Exact for ${BALLS} balls in hand and a player who never runs, averaged over DVs.`),
  ].join('\n');
}

export function oddsJson(habitat: Habitat): string {
  const slots = habitatOdds(habitat).map((slot) => {
    const { level, singleBall, ballsOnly, rockThenBalls, baitThenBalls } = slot;
    return { species: speciesName(slot), level, singleBall, ballsOnly, rockThenBalls, baitThenBalls };
  });
  return JSON.stringify({ slots }, null, 2);
}
