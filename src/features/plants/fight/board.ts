import type { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { matchupBetween, strikeDamage } from '../../../engines/plants/battle/damage.ts';
import { effectOn, fighterAt, skillOf } from '../../../engines/plants/battle/fighter.ts';
import { canUse, landsOn, targetsFor } from '../../../engines/plants/battle/moves.ts';
import type { Battle, Fighter } from '../../../engines/plants/battle/state.ts';
import { describeSkill } from '../../../engines/plants/descriptions.ts';
import { powerOf } from '../../../engines/plants/growth.ts';
import { SPECIES } from '../../../engines/plants/species/index.ts';
import type { Match } from '../../../host/match/match.ts';
import { button, buttonRows, row, type ButtonLook } from '../../../host/widgets/controls.ts';
import { allBlessingsButton } from '../blessings.ts';
import { goTo, plantsId } from '../controls.ts';
import type { Page } from '../page.ts';
import { badge, TYPE_EMOJI } from '../words.ts';
import { actionOf, CONTINUE } from './actions.ts';
import { showField } from './field.ts';
import { nameIn } from './narration.ts';
import type { Fight } from './state.ts';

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
    return { ...showField(match.state, ['It was over before you could move.']), rows };
  }
  const user = fighterAt(battle.fighters, battle.active);
  const { skills } = SPECIES[user.species];
  const usable = skills.flatMap((skill, index) =>
    canUse(user, index) ? [`**${skill.name}.** ${describeSkill(user, skill)}${forecast(battle, user, index)}`] : [],
  );
  const prompt = [`👉 **${badge(user.species)}'s turn**`, ...usable];
  return {
    ...showField(match.state, prompt),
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

/** It plays at once unless there is a target to choose. */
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
    ...showField(match.state, [
      `👉 **${badge(user.species)}: ${skill.name} on whom?**`,
      describeSkill(user, skill),
      hint,
    ]),
    rows: [...buttonRows(targets, 2), row(fightButton(match, 'board', undefined, '‹ Back'))],
  };
}
