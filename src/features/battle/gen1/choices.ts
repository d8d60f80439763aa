import type { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { effectiveness, moveById, type MoveId, speciesById, type TypeName } from '../../../engines/dex/index.ts';
import {
  type ContinueReason,
  moveChoice,
  type Option,
  type OwnPokemon,
  type PlayerView,
} from '../../../engines/gen1/index.ts';
import { ruleOf } from '../../../engines/gen1/move-rules.ts';
import type { Match } from '../../../host/match/match.ts';
import type { Row } from '../../../host/screen.ts';
import { buttonRows, menuRow } from '../../../host/widgets/controls.ts';
import { STATUS_NAMES } from '../../commentary/index.ts';
import { moveSummary, speciesEmoji, TYPE_LOOKS } from '../../pokemon/index.ts';
import { actionButton, matchId } from '../controls.ts';
import { hpPercent } from './side-embed.ts';
import { actionOf } from './state.ts';

const MOVES_IN_A_ROW = 2;

const MULTIPLIERS: Record<number, string> = { 0: 'no effect', 0.25: '×¼', 0.5: '×½', 2: '×2', 4: '×4' };

const CONTINUATIONS: Record<ContinueReason, { label: string; why: string }> = {
  sleep: { label: 'Stay in', why: "is asleep, and can't pick a move" },
  freeze: { label: 'Stay in', why: "is frozen, and can't pick a move" },
  trapped: { label: 'Stay in', why: "is trapped, and can't pick a move" },
  recharging: { label: 'Recharge', why: 'has to recharge' },
  locked: { label: 'Continue', why: 'is in the middle of its move' },
};

const activeOf = ({ team, sides, side }: PlayerView): OwnPokemon => team[sides[side].active.slot] as OwnPokemon;
const nameIn = ({ team }: PlayerView, slot: number): string => speciesById((team[slot] as OwnPokemon).species).name;

/** What the type chart does to this move against these types, if anything. Fixed damage is only ever blocked. */
export function effectivenessNote(move: MoveId, against: readonly TypeName[]): string | undefined {
  const { isAttack, power, ignoresImmunity } = ruleOf(move);
  const multiplier = effectiveness(moveById(move).type, against);
  const isScaled = isAttack && power > 1;
  return isScaled || (multiplier === 0 && !ignoresImmunity) ? MULTIPLIERS[multiplier] : undefined;
}

/** What the player is asked, and what each move would do. */
export function choiceLines(view: PlayerView): string[] {
  const { options, moves, sides, side } = view;
  const { active } = sides[side];
  const name = nameIn(view, active.slot);
  if (activeOf(view).hp === 0) return ['**Send out your next Pokémon.**'];

  const [first] = options;
  const orSwitch = options.some(({ kind }) => kind === 'switch') ? ' You may switch.' : '';
  if (first?.kind === 'continue') return [`**${name} ${CONTINUATIONS[first.reason].why}.**${orSwitch}`];
  if (first?.kind === 'struggle') return [`**${name} has no move left to use.**${orSwitch}`];

  const against = sides[side === 0 ? 1 : 0].active.types;
  return moves.flatMap(({ move, pp, maxPp }) => {
    const note = move === active.disabledMove ? 'disabled' : effectivenessNote(move, against);
    const { name: moveName, type } = moveById(move);
    return [
      `${TYPE_LOOKS[type].emoji} **${moveName}** ${pp}/${maxPp} PP${note ? ` · **${note}**` : ''}`,
      `-# ${moveSummary(move)}`,
    ];
  });
}

/** How a pending choice reads to the player who made it. */
export function describeOption(view: PlayerView, option: Option): string {
  if (option.kind === 'move') return moveById(option.move).name;
  if (option.kind === 'switch') return nameIn(view, option.slot);
  return option.kind === 'continue' ? CONTINUATIONS[option.reason].label : 'Struggle';
}

/** Moves that can't be used keep their places, greyed out, so that no button shifts under a thumb. */
export function choiceRows(match: Match, view: PlayerView): Row[] {
  const { options, moves } = view;
  const primary = { style: ButtonStyle.Primary } as const;
  const moveButtons = (): ButtonBuilder[] =>
    moves.map(({ move }, slot) => {
      const { name, type } = moveById(move);
      const disabled = !options.some(({ choice }) => choice === moveChoice(slot));
      const look = { ...primary, emoji: TYPE_LOOKS[type].emoji, disabled };
      return actionButton(match, actionOf(moveChoice(slot)), name, look);
    });
  const staying = options.some(({ kind }) => kind === 'move')
    ? moveButtons()
    : options
        .filter(({ kind }) => kind !== 'switch')
        .map((option) => actionButton(match, actionOf(option.choice), describeOption(view, option), primary));

  return [...buttonRows(staying, MOVES_IN_A_ROW), ...switchRows(match, view)];
}

/** On a phone each further button takes a line of its own, and pushes the opponent's HP off the screen. */
const MOST_BUTTONS_BESIDE_MOVES = 2;

function labelOf(pokemon: OwnPokemon): string {
  const status = pokemon.status ? `, ${STATUS_NAMES[pokemon.status]}` : '';
  return `${speciesById(pokemon.species).name} ${hpPercent(pokemon)}${status}`;
}

/** Buttons for a short bench or a replacement, and otherwise one menu. */
function switchRows(match: Match, { options, team }: PlayerView): Row[] {
  const bench = options
    .filter((option) => option.kind === 'switch')
    .map(({ choice, slot }) => ({ action: actionOf(choice), pokemon: team[slot] as OwnPokemon }));
  const isReplacing = bench.length === options.length;
  if (isReplacing || bench.length <= MOST_BUTTONS_BESIDE_MOVES) {
    const buttons = bench.map(({ action, pokemon }) => {
      const emoji = isReplacing ? speciesEmoji(pokemon.species) : '🔄';
      return actionButton(match, action, labelOf(pokemon), { style: ButtonStyle.Success, emoji });
    });
    return buttonRows(buttons);
  }

  const choices = bench.map(({ action, pokemon }) => ({
    value: action,
    label: labelOf(pokemon),
    description: pokemon.moves.map(({ move }) => moveById(move).name).join(', '),
    emoji: { name: speciesEmoji(pokemon.species) },
  }));
  return [menuRow(matchId(match, 'switch'), choices, { placeholder: '🔄 Switch to…' })];
}
