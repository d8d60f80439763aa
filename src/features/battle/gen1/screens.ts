import { type ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { playerView, publicView, type PublicView, type SideId } from '../../../engines/gen1/index.ts';
import type { DrawContext, EndedMatch, Match } from '../../../host/match/match.ts';
import type { Screen } from '../../../host/screen.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { cancelButton, finishedRows, matchId, statsButton, toBottomButton } from '../controls.ts';
import { clockLine, resultLines, trainerName } from '../wording.ts';
import { choiceLines, choiceRows, describeOption } from './choices.ts';
import { namesOf, narrateTurn } from './narration.ts';
import { sideEmbed } from './side-embed.ts';
import { type Gen1State, hasBegun, openChoices, SIDES } from './state.ts';

type Gen1Match = Match<Gen1State>;

/** Against the computer there is nothing to hide, so the board is the player's own panel. */
export function drawBoard(match: Gen1Match, context: DrawContext): Screen {
  const { state } = match;
  const view = publicView(state.battle);
  if (match.ending) return drawResult(match, view, 0, context);

  const extras = [statsButton(match), toBottomButton(match), ...(hasBegun(state) ? [] : [cancelButton(match)])];
  if (state.computer) return drawChoosing(match, 0, extras, context);
  const open = button(matchId(match, 'panel'), 'Open my moves', { style: ButtonStyle.Primary, emoji: '🎮' });
  const prompt = [...SIDES.flatMap((side) => progressLine(match, side)), clockLine(match)];
  return { embeds: scene(match, view, 0, prompt, context), rows: [row(open), row(...extras)] };
}

/** It says nothing of whether the opponent has chosen, as it is redrawn only when the turn resolves. */
export function drawPanel(match: Gen1Match, side: SideId, context: DrawContext): Screen {
  const { state } = match;
  if (match.ending) return drawResult(match, publicView(state.battle), side, context);
  if (openChoices(state, side).length > 0) return drawChoosing(match, side, [statsButton(match)], context);

  const view = playerView(state.battle, side);
  const chosen = view.options.find(({ choice }) => choice === state.pending[side]);
  const opponent = `**${trainerName(match, 1 - side)}**`;
  const waiting = chosen
    ? `✅ You chose **${describeOption(view, chosen)}**\n💭 Waiting for ${opponent}`
    : `💭 Waiting for ${opponent} to send out a Pokémon`;
  return {
    embeds: scene(match, view, side, [waiting, clockLine(match)], context),
    // After 15 minutes the bot can no longer edit this message unasked.
    rows: [row(button(matchId(match, 'refresh-panel'), 'Refresh'), statsButton(match))],
  };
}

function drawChoosing(match: Gen1Match, side: SideId, extras: ButtonBuilder[], context: DrawContext): Screen {
  const view = playerView(match.state.battle, side);
  return {
    embeds: scene(match, view, side, [...choiceLines(view), clockLine(match)], context),
    rows: [...choiceRows(match, view), row(...extras)],
  };
}

function drawResult(match: Gen1Match, view: PublicView, side: SideId, context: DrawContext): Screen {
  return { embeds: scene(match, view, side, resultLines(match as EndedMatch), context), rows: finishedRows(match) };
}

function progressLine(match: Gen1Match, side: SideId): string[] {
  const name = `**${trainerName(match, side)}**`;
  if (match.state.pending[side] !== null) return [`✅ ${name} has chosen`];
  return openChoices(match.state, side).length > 0 ? [`💭 ${name} is choosing`] : [];
}

/** The opponent above and the viewer's (`near`) side below, as on the cartridge, then the last turn and the prompt. */
function scene(
  match: Gen1Match,
  view: PublicView,
  near: SideId,
  prompt: string[],
  context: DrawContext,
): EmbedBuilder[] {
  const { computer, recent } = match.state;
  const names = namesOf(match);
  const sides = (near === 0 ? SIDES.toReversed() : SIDES).map((side) => {
    const role = computer && match.seats[side]?.isComputer ? ` (${computer.difficulty} computer)` : '';
    const sideNames = { trainer: names.trainers[side] + role, nicknames: names.nicknames[side] };
    return sideEmbed(view.sides[side], sideNames, context);
  });
  return [...sides, new EmbedBuilder({ description: [...narrateTurn(recent, names), '', ...prompt].join('\n') })];
}
