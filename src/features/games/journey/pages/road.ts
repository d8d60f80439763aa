// The pages that lead the player on: the choice of a starter, a place, and an opponent.
//
// A button that starts a fight is always first in the last row. The fight has Switch there, so a double tap is safe.
import { isDeepStrictEqual } from 'node:util';
import { ButtonStyle } from 'discord-api-types/v10';
import { type SpeciesId } from '../../../../engines/dex/index.ts';
import * as rules from '../../../../engines/journey/index.ts';
import {
  CHAPTERS,
  partyOf,
  PLACES,
  STARTERS,
  type Trainer,
  type TrainerFoe,
} from '../../../../engines/journey/index.ts';
import { oneOf } from '../../../../host/custom-id.ts';
import { Refusal } from '../../../../host/refusal.ts';
import { button, buttonRows, menuIfAny, PRIMARY, row } from '../../../../host/widgets/controls.ts';
import { money, PLACE_NAMES, speciesEmoji, speciesName } from '../../../../libraries/pokemon/index.ts';
import { msg, t } from '../../../../text/messages.ts';
import { adviceLine, stepButton } from '../advice.ts';
import { actionId, backToMap, pageId } from '../controls.ts';
import { linesOf, STARTER_NOTES, WELCOME } from '../dialogue.ts';
import { opponentName } from '../opponents.ts';
import { lineupPicture } from '../pictures/index.ts';
import { escapedName, NOT_ON_OFFER, quoted, speech, teamLine } from '../wording.ts';
import { placeOptions } from './map.ts';
import { type DrawPage, type Page } from './page.ts';

export function starterPage(chosen: SpeciesId = STARTERS[0]!): Page {
  const figures = STARTERS.map((species) => ({ species, caption: speciesName(species), isMarked: species === chosen }));
  return {
    title: `🧭 ${t('place|Pallet Town')}`,
    lines: [
      speech(t('name|Professor Oak'), WELCOME()),
      ...STARTERS.map(
        (species, index) => `${speciesEmoji(species)} **${speciesName(species)}** ${STARTER_NOTES[index]!()}`,
      ),
      `-# ${t('Eight gyms, then the League. There is no clock, and every tap is saved.')}`,
    ],
    picture: lineupPicture({ backdrop: 'meadow', person: 'oak', figures }, t('name|Professor Oak')),
    rows: [
      ...buttonRows(
        STARTERS.map((species) =>
          button(pageId('starter', species), speciesName(species), {
            emoji: speciesEmoji(species),
            ...(species === chosen && { style: ButtonStyle.Success }),
          }),
        ),
        2,
      ),
      row(button(pageId('begin', chosen), t('button|Set out'), PRIMARY)),
    ],
  };
}

const MOST_FIGURES = 6;

export const placePage: DrawPage = ({ journey, parts }) => {
  const { progress, owned } = journey;
  const id = oneOf(rules.placesOpenIn(rules.chapterOf(progress)), parts[0]);
  if (!id) return new Refusal(NOT_ON_OFFER);
  const {
    levels: [lowest, highest],
    residents,
    terrain,
  } = PLACES[id];
  const leader = CHAPTERS[progress.badges]!.leader;
  const helpers = leader ? rules.helpersIn(id, leader.team) : [];
  const figures = residents.map(({ species }) => ({
    species,
    caption: speciesName(species),
    isMarked: owned.has(species),
  }));
  return {
    title: `🌿 ${PLACE_NAMES[id]()}`,
    lines: [
      residents
        .map(({ species }) => `${owned.has(species) ? '✅' : speciesEmoji(species)}\u00a0${speciesName(species)}`)
        .join(' · '),
      leader &&
        helpers.length > 0 &&
        `👍 ${t('Good against {leader}: {pokemon}', { leader: opponentName(leader), pokemon: helpers.map(speciesName).join(', ') })}`,
      progress.run?.met.includes(id) && t('You have had your one encounter here.'),
      `-# ${t('Levels {lowest} to {highest}. A ball works best on a Pokémon that is hurt or asleep.', { lowest, highest })}`,
    ],
    picture: lineupPicture({
      backdrop: terrain,
      figures: figures.sort((a, b) => Number(a.isMarked) - Number(b.isMarked)).slice(0, MOST_FIGURES),
    }),
    rows: [
      ...menuIfAny(pageId('go'), t('Go somewhere else'), placeOptions(journey)),
      row(button(actionId(journey, 'explore', id), t('button|Explore'), PRIMARY), backToMap()),
    ],
  };
};

/** In the picture of a larger team, a name has no room for its level. */
const MOST_WITH_LEVELS = 4;

const OUTLOOKS = {
  poor: msg('Your party is level **{level}**, and this looks like a long shot.'),
  close: msg('Your party is level **{level}**, and this could go either way.'),
  good: msg('Your party is level **{level}**, and your chances look good.'),
};

/** Suggests a wild Pokémon that is strong against a leader, if the party has none. */
function matchupTip(trainer: Trainer, team: readonly rules.Specimen[]): string | undefined {
  const helper =
    !partyOf(trainer).some((pokemon) => rules.hasEdge(team, pokemon)) && rules.bestHelper(trainer.progress, team);
  if (!helper) return undefined;
  const values = { pokemon: speciesName(helper.species), place: PLACE_NAMES[helper.place]() };
  return `💡 ${t('None of yours has the edge. Try **{pokemon}**: {place}.', values)}`;
}

function bossLines(trainer: Trainer, foe: TrainerFoe, team: readonly rules.Specimen[]): (string | false | undefined)[] {
  const lacksMedicine = !rules.MEDICINES.some((item) => rules.held(trainer, item) > 0);
  return [
    OUTLOOKS[rules.outlookFor(trainer, foe)]({ level: rules.partyLevel(trainer) }),
    foe.kind === 'leader' && matchupTip(trainer, team),
    lacksMedicine && rules.isAllowed(trainer.progress, 'potion') && `💡 ${t('You have no potions: see the **Shop**.')}`,
  ];
}

function stakesLine(trainer: Trainer, foe: TrainerFoe): string {
  const { progress } = trainer;
  const [lead] = partyOf(trainer);
  const isNuzlocke = rules.isPlaying(progress, 'nuzlocke');
  const terms = [
    lead && t('{pokemon} leads.', { pokemon: escapedName(lead) }),
    t('A win pays {money}.', { money: money(rules.prizeFor(foe, progress.starter)) }),
    foe.kind === 'league' && !isNuzlocke && t('A loss, or a new party member, starts the League again.'),
    isNuzlocke && t('A Pokémon that faints sits out, and a defeat ends the run.'),
    foe.kind !== 'league' && !isNuzlocke && t('A loss costs only the items that you use.'),
  ];
  return `-# ${terms.filter(Boolean).join(' ')}`;
}

function foeAt(trainer: Trainer, [kind, chapter]: string[]): TrainerFoe | undefined {
  if (kind !== 'rematch') return kind === 'leader' ? rules.nextLeader(trainer) : rules.nextTrainer(trainer.progress);
  const index = CHAPTERS.findIndex((_, each) => String(each) === chapter);
  return trainer.progress.titles > 0 && index >= 0 ? rules.bossOf(trainer, index) : undefined;
}

/** If the advice is to prepare for this very opponent first, that step is the blue button, and **Fight** is grey. */
export const challengePage: DrawPage = ({ journey, parts }) => {
  const { progress, prompt } = journey;
  const foe = foeAt(journey, parts);
  if (!foe) return new Refusal(NOT_ON_OFFER);
  const opponent = rules.opponentOf(foe, progress.starter);
  const team = rules.teamOf(opponent, progress.starter);
  const isBoss = rules.isBoss(foe);
  const trainersLeft =
    isBoss && !rules.roundOf(foe) ? CHAPTERS[progress.badges]!.trainers.length - progress.trainerWins : 0;
  const advised = isDeepStrictEqual(foe, rules.nextFoe(journey)) ? rules.nextStep(journey) : undefined;
  const step = advised?.type === 'battle' ? undefined : advised;
  const figures = team.map(({ species, level }) => ({
    species,
    caption: team.length > MOST_WITH_LEVELS ? speciesName(species) : `${speciesName(species)} ${level}`,
  }));
  const round =
    foe.kind === 'league' &&
    t('battle {number} of {battles}', { number: foe.index + 1, battles: rules.LEAGUE_BATTLES });
  const action = rules.actionAgainst(foe);
  const battleId = actionId(journey, action.type, ...('chapter' in action ? [action.chapter] : []));
  const battle = button(battleId, t('verb|Fight'), trainersLeft > 0 ? { disabled: true } : step ? {} : PRIMARY);
  return {
    title: `⚔️ ${[opponentName(opponent), round].filter(Boolean).join(' · ')}`,
    lines: [
      quoted(linesOf(foe)[0]()),
      teamLine(team),
      ...(isBoss ? bossLines(journey, foe, team) : []),
      trainersLeft > 0 &&
        `🔒 ${t('Beat {count, plural, one {# more trainer} other {# more trainers}} first.', { count: trainersLeft })}`,
      step && adviceLine(step, progress.starter),
      stakesLine(journey, foe),
    ],
    picture: lineupPicture(
      { backdrop: isBoss ? 'gym' : 'meadow', person: opponent.id, figures },
      opponentName(opponent),
    ),
    rows: [row(battle, backToMap(), ...(step ? [stepButton({ step, prompt })] : []))],
  };
};
