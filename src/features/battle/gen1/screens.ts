import { ButtonStyle } from 'discord-api-types/v10';
import { FORMAT_LABELS } from '../../../engines/formats/index.ts';
import {
  type Forecast,
  forecastMoves,
  playerView,
  publicView,
  type PublicView,
  type SideId,
} from '../../../engines/gen1/index.ts';
import { type EndedMatch, seatName } from '../../../host/match/match.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { percent } from '../../../text/format.ts';
import {
  type ChoiceIds,
  choiceLines,
  choiceRows,
  describeOption,
  detailEmbeds,
  drawGen1Fight,
  winnerFrom,
} from '../../battle-view/index.ts';
import { knockoutText, rangeText } from '../../calc/index.ts';
import { NEXT_GAME } from '../../help/index.ts';
import { namesOf } from '../brought-team.ts';
import { finishedRows, logButton, matchId, moreButton, type ShownMatch } from '../controls.ts';
import { clockLine, fightHeading, resultLines } from '../wording.ts';
import { type Gen1State, openChoices, otherChoices, SIDES } from './state.ts';

type Gen1Match = ShownMatch<Gen1State>;

/** A team that was dealt against the computer has nothing to hide, so the board is the player's own panel. */
export function drawBoard(match: Gen1Match): Screen {
  if (match.ending) return drawResult(match, 0);
  if (match.state.computer && match.state.origins[0] === 'random') return drawChoosing(match, 0);
  const open = button(matchId(match, 'panel'), 'Open my moves', { style: ButtonStyle.Primary });
  const prompt = [...SIDES.flatMap((side) => progressLine(match, side)), turnLine(match)];
  return frame(match, publicView(match.state.battle), 0, prompt, [row(open, moreButton(match), logButton(match))]);
}

/** It says nothing of whether the opponent has chosen, as it is redrawn only when the turn resolves. */
export function drawPanel(match: Gen1Match, side: SideId): Screen {
  const { state } = match;
  if (match.ending) return drawResult(match, side);
  if (openChoices(state, side).length > 0) return drawChoosing(match, side);

  const view = playerView(state.battle, side);
  const chosen = view.options.find(({ choice }) => choice === state.pending[side]);
  const canChange = otherChoices(state, side).length > 0;
  if (chosen && canChange && match.reopenedFor === side) return drawChanging(match, side, describeOption(view, chosen));

  const opponent = `**${seatName(match, 1 - side)}**`;
  const waiting = chosen
    ? `✅ You chose **${describeOption(view, chosen)}**\n💭 Waiting for ${opponent}`
    : `💭 Waiting for ${opponent} to send out a Pokémon`;
  // After 15 minutes the bot can no longer edit this message unasked.
  const refresh = button(matchId(match, 'refresh-panel'), 'Refresh');
  const first = canChange ? button(matchId(match, 'reopen'), 'Change') : logButton(match);
  return frame(match, view, side, [waiting, turnLine(match)], [row(first, moreButton(match), refresh)]);
}

export function drawStats(match: Gen1Match, side: SideId): Screen {
  const view = playerView(match.state.battle, side);
  const isStanding = view.team[view.sides[side].active.slot]?.hp !== 0;
  const damage = isStanding ? forecastMoves(view).map((forecast) => (forecast ? damageLine(forecast) : undefined)) : [];
  return { embeds: detailEmbeds(view, namesOf(match), damage) };
}

/** The chance of a knockout now counts misses and critical hits, which the calculators' "2HKO" leaves out. */
function damageLine(forecast: Forecast): string {
  const { range, knockout, knockoutChance } = forecast;
  if (range[1] === 0) return 'No damage';
  const isNowOrNever = knockout ? knockout.uses === 1 : knockoutChance > 0;
  const later = isNowOrNever ? [] : [knockoutText(forecast)];
  const now = knockoutChance > 0 ? [`${percent(knockoutChance, 0)} to KO now`] : [];
  return [`**${rangeText(range)}** damage`, ...now, ...later].join(' · ');
}

function drawChoosing(match: Gen1Match, side: SideId): Screen {
  const view = playerView(match.state.battle, side);
  const state = { isBenchOpen: match.benchOpenFor === side, nicknames: namesOf(match).nicknames[side] };
  const ids = {
    action: (action: string) => matchId(match, 'play', action),
    benchMenu: matchId(match, 'switch'),
    openBench: matchId(match, 'bench'),
  };
  const rows = choiceRows(view, ids, [moreButton(match), logButton(match)], state);
  return frame(match, view, side, [...choiceLines(view, state), turnLine(match)], rows);
}

function drawChanging(match: Gen1Match, side: SideId, chosen: string): Screen {
  const view = playerView(match.state.battle, side);
  const state = { isBenchOpen: match.benchOpenFor === side, nicknames: namesOf(match).nicknames[side] };
  const ids: ChoiceIds = {
    action: (action) => matchId(match, 'change', action),
    benchMenu: matchId(match, 'change'),
    openBench: matchId(match, 'reopen', 'bench'),
  };
  const rows = choiceRows(view, ids, [moreButton(match), button(matchId(match, 'refresh-panel'), '‹ Back')], state);
  const standing = `✅ Keep **${chosen}**, or change:`;
  return frame(match, view, side, [standing, ...choiceLines(view, state), turnLine(match)], rows);
}

function drawResult(match: Gen1Match, side: SideId): Screen {
  const lines = [...resultLines(match as EndedMatch), match.state.computer ? NEXT_GAME.gen1 : ''];
  return frame(match, publicView(match.state.battle), side, lines, finishedRows(match));
}

function progressLine(match: Gen1Match, side: SideId): string[] {
  if (match.seats[side]?.isComputer) return [];
  const name = `**${seatName(match, side)}**`;
  if (match.state.pending[side] !== null) return [`✅ ${name} has chosen`];
  return openChoices(match.state, side).length > 0 ? [`💭 ${name} is choosing`] : [];
}

/** The turn that the story tells of, and the clock. */
function turnLine(match: Gen1Match): string {
  const turn = match.state.recent.find((event) => event.type === 'turn')?.turn;
  return `-# ${turn ? `Turn ${turn} · ` : ''}${clockLine(match)}`;
}

function frame(match: Gen1Match, view: PublicView, near: SideId, prompt: string[], rows: Row[]): Screen {
  const { computer, format, recent } = match.state;
  const heading = fightHeading(match, computer?.difficulty);
  return drawGen1Fight({
    heading: heading && format ? `${heading} · ${FORMAT_LABELS[format]}` : heading,
    view,
    events: recent,
    near,
    names: namesOf(match),
    setting: { backdrop: 'gym', winner: winnerFrom(near, match.ending) },
    prompt,
    rows,
  });
}
