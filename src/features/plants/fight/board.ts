import type { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { matchupBetween, strikeDamage } from '../../../engines/plants/battle/damage.ts';
import { canUse, landsOn, targetsFor } from '../../../engines/plants/battle/field.ts';
import { effectOn, fighterAt, isStanding, skillOf } from '../../../engines/plants/battle/fighter.ts';
import type { Battle, Effect, Fighter, Side } from '../../../engines/plants/battle/state.ts';
import { comingOrder, MAX_ACTIONS } from '../../../engines/plants/battle/turn.ts';
import { describeSkill } from '../../../engines/plants/descriptions.ts';
import { powerOf } from '../../../engines/plants/growth.ts';
import { SPECIES } from '../../../engines/plants/species/index.ts';
import type { Match } from '../../../host/match/match.ts';
import { button, type ButtonLook, buttonRows, row } from '../../../host/widgets/controls.ts';
import { counted } from '../../../text/format.ts';
import { allBlessingsButton } from '../blessings.ts';
import { goTo, plantsId } from '../controls.ts';
import type { Page } from '../page.ts';
import { TOWER_COLOUR } from '../palette.ts';
import { badge, bar, EFFECT_TAGS, rank, TYPE_EMOJI } from '../wording.ts';
import { nameIn, SIDE_MARKS } from './narration.ts';
import { actionOf, CONTINUE, type Fight, venueName } from './state.ts';

const NO_BREAK = '\u00a0';
const TURNS_AHEAD = 5;
const WARN_WITH_ACTIONS_LEFT = 50;

export function storyLines({ story, untold }: Fight): string[] {
  return [untold > 0 ? `> *${counted(untold, 'earlier line')} in the Log*` : '', ...story.map((line) => `> ${line}`)];
}

function effectTag({ id, turns, count }: Effect): string {
  if (id === 'corrosion') return `${EFFECT_TAGS[id]}×${count}`;
  return `${EFFECT_TAGS[id]}${NO_BREAK}${turns ?? count}`;
}

/** Its health, and under that how near its turn is. */
function fighterLines(fighter: Fighter, isActive: boolean): string[] {
  const { species, health, stats, shield, wait, effects } = fighter;
  if (!isStanding(fighter)) return [`${bar(0, 1, '█', '░')} 🥀 ~~${SPECIES[species].name}~~`];
  const tags = [
    isActive ? '👈' : '',
    SPECIES[species].role === 'tank' ? '*Tank*' : '',
    shield > 0 ? `🛡️${shield}` : '',
    ...effects.map(effectTag),
  ];
  return [
    `${bar(health, stats.health, '█', '░')} **${badge(species)}** ${health}/${stats.health}`,
    [bar(isActive ? 1 : 1 - wait, 1, '»', '·'), ...tags].filter(Boolean).join(' '),
  ];
}

function sideLines({ fighters, active, outcome }: Battle, side: Side, heading: string): string[] {
  const lines = fighters
    .filter((fighter) => fighter.side === side)
    .flatMap((fighter) => fighterLines(fighter, !outcome && fighter.position === active));
  return [`${SIDE_MARKS[side]} **${heading}**`, ...lines];
}

function orderLine({ fighters }: Battle): string {
  const names = comingOrder(fighters, TURNS_AHEAD).map((position) => {
    const { side, species } = fighterAt(fighters, position);
    return `${SIDE_MARKS[side]} ${SPECIES[species].name}`.replaceAll(' ', NO_BREAK);
  });
  return `**Next:** ${names.join(' › ')}`;
}

/** The state of a fight in words and bars, above whatever it asks of the player. */
function fieldContent(fight: Fight, prompt: string[]): Omit<Page, 'rows'> {
  const { venue, battle } = fight;
  const actionsLeft = MAX_ACTIONS - battle.actions;
  return {
    title: `${venue.kind === 'tower' ? '🗼' : '⚔️'} ${venueName(venue)}`,
    colour: venue.kind === 'tower' ? TOWER_COLOUR : undefined,
    body: [
      sideLines(battle, 'enemy', `Enemies · ${rank(fighterAt(battle.fighters, battle.fighters.length - 1))}`),
      sideLines(battle, 'player', 'Your team'),
      storyLines(fight),
      battle.outcome ? '' : orderLine(battle),
      actionsLeft <= WARN_WITH_ACTIONS_LEFT
        ? `⏳ Win within ${counted(actionsLeft, 'action')}, or the fight is lost.`
        : '',
      prompt,
    ],
  };
}

const MATCHUP_MARKS = { strong: ' ▲', even: '', weak: ' ▼' };

export function fightButton(
  { id, prompt }: Match,
  route: string,
  argument: string | undefined,
  label: string,
  look?: ButtonLook,
): ButtonBuilder {
  return button(plantsId(route, { subject: id, prompt, argument }), label, look);
}

export function boardPage(match: Match<Fight>): Page {
  const { battle, venue } = match.state;
  if (battle.outcome) {
    const rows = [row(fightButton(match, 'play', CONTINUE, 'Continue', { style: ButtonStyle.Primary }), goTo('menu'))];
    return { ...fieldContent(match.state, ['It was over before you could move.']), rows };
  }
  const user = fighterAt(battle.fighters, battle.active);
  const { skills } = SPECIES[user.species];
  const usable = skills.flatMap((skill, index) =>
    canUse(user, index) ? [`**${skill.name}.** ${describeSkill(user, skill)}${forecast(battle, user, index)}`] : [],
  );
  const prompt = [`👉 **${badge(user.species)}'s turn**`, ...usable];
  return {
    ...fieldContent(match.state, prompt),
    rows: [
      row(...skills.map((_, index) => skillButton(match, user, index))),
      row(
        fightButton(match, 'play', 'auto', 'Auto', { emoji: '⏩', style: ButtonStyle.Success }),
        fightButton(match, 'inspect', undefined, 'Inspect'),
        fightButton(match, 'log', 'last', 'Log'),
      ),
      row(
        ...(venue.kind === 'tower' ? [allBlessingsButton()] : []),
        fightButton(match, 'give-up', undefined, 'Give up'),
        goTo('menu'),
      ),
    ],
  };
}

/** About what a skill would deal to each foe that it can reach, with no critical hit. */
function forecast({ fighters }: Battle, user: Fighter, index: number): string {
  const skill = skillOf(user, index);
  const strike = skill.steps.find((step) => step.do === 'strike');
  if (!strike) return '';
  const foes = targetsFor(fighters, user, index).flatMap((target) => landsOn(fighters, user, skill, target));
  const damages = foes.map((foe) => strikeDamage(user, foe, powerOf(user, strike.power), false) * (strike.hits ?? 1));
  const range = [...new Set([Math.min(...damages), Math.max(...damages)])].join('–');
  const [only, another] = foes;
  return ` *≈${range}${only && !another ? ` to ${nameIn(fighters, only.position)}` : ' damage'}*`;
}

/** The button uses the skill at once, unless there is a target to choose. */
function skillButton(match: Match<Fight>, user: Fighter, skill: number): ButtonBuilder {
  const { name } = skillOf(user, skill);
  if (!canUse(user, skill)) {
    const reason = effectOn(user, 'oblivion') ? '🌀' : `⏳${user.cooldowns[skill]}`;
    return fightButton(match, 'aim', String(skill), `${name} ${reason}`, { disabled: true });
  }
  const [target, another] = targetsFor(match.state.battle.fighters, user, skill);
  const look = { style: ButtonStyle.Primary } as const;
  if (!target || another) return fightButton(match, 'aim', String(skill), name, look);
  return fightButton(match, 'play', actionOf({ skill, target: target.position }), name, look);
}

export function targetPage(match: Match<Fight>, skillIndex: number): Page {
  const { fighters, active } = match.state.battle;
  const user = fighterAt(fighters, active);
  const skill = skillOf(user, skillIndex);
  const targets = targetsFor(fighters, user, skillIndex).map((target) => {
    const { name, type } = SPECIES[target.species];
    const mark = skill.aim === 'foe' ? MATCHUP_MARKS[matchupBetween(user, target)] : '';
    return fightButton(
      match,
      'play',
      actionOf({ skill: skillIndex, target: target.position }),
      `${name} · ${target.health}${mark}`,
      {
        emoji: TYPE_EMOJI[type],
        style: skill.aim === 'foe' ? ButtonStyle.Danger : ButtonStyle.Success,
      },
    );
  });
  const hint = skill.aim === 'foe' ? '▲ takes more from its type, and ▼ less.' : '';
  return {
    ...fieldContent(match.state, [
      `👉 **${badge(user.species)}: ${skill.name} on whom?**`,
      describeSkill(user, skill),
      hint,
    ]),
    rows: [...buttonRows(targets, 2), row(fightButton(match, 'board', undefined, '‹ Back'))],
  };
}
