import { type ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { HAND_SIZE, leadAction, pickAction, RANDOM_HAND_ACTION } from '../../../../engines/classic/battle.ts';
import { createPokemon, SPECIES_NAMES, type SpeciesName } from '../../../../engines/classic/pokemon.ts';
import type { User } from '../../../../engines/classic/user.ts';
import { type EndedMatch, type Match, seatName } from '../../../../host/match/match.ts';
import type { Row, Screen } from '../../../../host/screen.ts';
import { buttonRows, menuRow, row } from '../../../../host/widgets/controls.ts';
import { TYPE_LOOKS } from '../../../../libraries/pokemon/index.ts';
import { listOf } from '../../../../text/format.ts';
import { actionButton, cancelButton, matchId, moreButton, namesButton } from '../controls.ts';
import { endingRows, introduceRival, levelOf } from '../streak/screens.ts';
import { clockLine, heading, resultLines } from '../wording.ts';
import type { ClassicState } from './state.ts';
import { handLine, hpAndAp, TYPE_CYCLE } from './wording.ts';

type ClassicMatch = Match<ClassicState>;

/** Both trainers' leads are on one board, so each has a colour. */
const SEAT_LOOKS = [
  { emoji: '🔵', style: ButtonStyle.Primary },
  { emoji: '🟢', style: ButtonStyle.Success },
] as const;

/** Three names with more letters than this would wrap on a phone. */
const LETTERS_IN_A_ROW = 24;
const SHORT_NAMES: Partial<Record<SpeciesName, string>> = { Charmander: 'Charm.', Bellsprout: 'Bells.' };

const ALL_NINE = SPECIES_NAMES.map((name) => createPokemon(name));

export function drawSetUp(match: ClassicMatch): Screen {
  if (match.ending) return frame(match, resultLines(match as EndedMatch), endingRows(match));
  const { battle } = match.state;
  if (battle.phase === 'leading') return drawLeads(match);
  return battle.computer ? drawHandMenu(match) : drawDraft(match);
}

function frame(match: ClassicMatch, lines: string[], rows: Row[]): Screen {
  const embed = new EmbedBuilder({
    color: TYPE_LOOKS.Grass.colour,
    author: { name: `${heading(match, levelOf(match.state))} · Classic` },
    description: [...lines, clockLine(match)].join('\n').trim(),
    footer: match.ending ? undefined : { text: `${TYPE_CYCLE}. More AP means harder hits.` },
  });
  return { embeds: [embed], rows };
}

/** A rival's name is not the member's to change. */
function commonRow(match: ClassicMatch, ...more: ButtonBuilder[]): Row {
  return row(...(match.state.streak ? [] : [namesButton(match)]), moreButton(match), ...more);
}

function drawHandMenu(match: ClassicMatch): Screen {
  const options = ALL_NINE.map((pokemon) => ({
    label: pokemon.name,
    value: pokemon.name,
    description: `${pokemon.type} · ${hpAndAp(pokemon)}`,
    emoji: { name: TYPE_LOOKS[pokemon.type].emoji },
  }));
  const menu = menuRow(matchId(match, 'hand'), options, {
    placeholder: 'Pick three Pokémon',
    least: HAND_SIZE,
    most: HAND_SIZE,
  });
  const surprise = actionButton(match, RANDOM_HAND_ACTION, 'Pick for me', { style: ButtonStyle.Primary, emoji: '🎲' });
  const ask = `**${seatName(match, 0)}, pick three.** ${seatName(match, 1)} draws from the rest.`;
  const { streak } = match.state;
  return frame(
    match,
    [...(streak ? [`🔥 ${introduceRival(streak)}`, ''] : []), ...ALL_NINE.map(handLine), '', ask],
    [menu, row(surprise, cancelButton(match)), commonRow(match)],
  );
}

function drawDraft(match: ClassicMatch): Screen {
  const { users, picker } = match.state.battle;
  const ownerOf = (name: string): User | undefined =>
    users.find(({ hand }) => hand.some((pokemon) => pokemon.name === name));
  const list = ALL_NINE.map((pokemon) => {
    const owner = ownerOf(pokemon.name);
    return owner
      ? `${TYPE_LOOKS[pokemon.type].emoji} ~~${pokemon.name}~~ taken by ${seatName(match, owner.seat)}`
      : handLine(pokemon);
  });
  // Taken ones stay in place, switched off, so that no button moves under a thumb.
  const picks = ALL_NINE.map(({ name }) =>
    actionButton(match, pickAction([name]), name, ownerOf(name) ? { disabled: true } : { style: ButtonStyle.Primary }),
  );
  const ask = `**${seatName(match, picker)}'s pick** (${users[picker].hand.length + 1} of ${HAND_SIZE})`;
  return frame(match, [...list, ask], [...buttonRows(picks, HAND_SIZE), commonRow(match, cancelButton(match))]);
}

function drawLeads(match: ClassicMatch): Screen {
  const { users, computer, duel } = match.state.battle;
  const choosing = users.filter((user) => user.activeSlot === null && user !== computer);
  const hands = users.flatMap(({ seat, hand }) => [
    `${SEAT_LOOKS[seat].emoji} __${seatName(match, seat)}__`,
    ...hand.map(handLine),
    '',
  ]);
  const ask = `**${listOf(choosing.map(({ seat }) => seatName(match, seat)))}, choose your lead.**`;
  const note = `${computer ? '' : 'Leads stay secret until both are in. '}${seatName(match, duel.toMove)} moves first.`;
  const leads = choosing.map(({ seat, hand }) => {
    const names = hand.map(({ name }) => name);
    const short = names.join('').length > LETTERS_IN_A_ROW ? SHORT_NAMES : {};
    const look = { style: SEAT_LOOKS[seat].style };
    return row(...names.map((name) => actionButton(match, leadAction(name), short[name] ?? name, look)));
  });
  return frame(match, [...hands, `${ask} ${note}`], [...leads, commonRow(match)]);
}
