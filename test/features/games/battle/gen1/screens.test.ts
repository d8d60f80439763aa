import { EmbedBuilder } from '@discordjs/builders';
import { describe, expect, it } from 'vitest';
import { wildTeams } from '../../../../../harness/showdown/wild-teams.ts';
import { findMove, findSpecies } from '../../../../../src/engines/dex/index.ts';
import { bestMember, publicView } from '../../../../../src/engines/gen1/index.ts';
import { Rng, sample } from '../../../../../src/engines/rng.ts';
import { namesOf } from '../../../../../src/features/games/battle/brought-team.ts';
import { gen1Game, gen1Mode } from '../../../../../src/features/games/battle/gen1/mode.ts';
import { effectivenessNote } from '../../../../../src/libraries/battle-view/choices.ts';
import { narrateTurn } from '../../../../../src/libraries/battle-view/index.ts';
import { narrate } from '../../../../../src/libraries/commentary/index.ts';
import { expectWithinLimits } from '../../../../support/contract.ts';
import { duelBetween, playAtRandom, DRAW_CONTEXT } from '../../../../support/gen1-matches.ts';

const member = (species, ...moves) =>
  bestMember(
    findSpecies(species).id,
    moves.map((move) => findMove(move).id),
  );
const withWorstNames = (teams, seed) =>
  duelBetween(
    teams.map((team) => team.map((each) => ({ ...each, nickname: '*'.repeat(18) }))),
    seed,
    ['*'.repeat(32), '_'.repeat(32)],
  );

function panelOf(match, viewer, page) {
  const { embeds, rows } = gen1Game.draw(match, { ...DRAW_CONTEXT, viewer, page });
  return {
    text: embeds.map(({ data }) => data.description.replaceAll('\u00a0', ' ')).join('\n'),
    labels: rows
      .flatMap((row) => row.toJSON().components)
      .filter(({ disabled }) => !disabled)
      .map(({ label }) => label),
  };
}

function playTurn({ state }, first, second) {
  gen1Game.apply(state, 0, first);
  gen1Game.apply(state, 1, second);
}

function expectAllWithinLimits(match) {
  const expectBothFormsWithinLimits = (screen) => {
    expectWithinLimits(screen);
    expectWithinLimits({
      ...screen,
      embeds: [new EmbedBuilder({ ...screen.embeds[0].data, ...screen.withoutPicture })],
    });
  };
  expectBothFormsWithinLimits(gen1Game.draw(match, DRAW_CONTEXT));
  for (const seat of [0, 1]) {
    expectBothFormsWithinLimits(gen1Game.draw(match, { ...DRAW_CONTEXT, viewer: seat }));
    expectWithinLimits(gen1Mode.stats(match, seat));
  }
}

describe('a long turn', () => {
  it('is told in full, with the longest names, in the wordiest of 150 battles between wordy moves', () => {
    const wordy = [
      'Toxic',
      'Leech Seed',
      'Confuse Ray',
      'Rage',
      'Fury Attack',
      'Twineedle',
      'Mirror Move',
      'Metronome',
    ];
    let longest = { events: 0 };
    for (let seed = 0; seed < 150; seed++) {
      const rng = Rng.seeded(seed);
      const team = () => [0, 1].map(() => member('Tauros', ...sample(rng, wordy, 4)));
      const match = withWorstNames([team(), team()], seed);
      for (const _ of playAtRandom(match, rng, 60)) {
        const events = match.state.recent.length;
        if (events > longest.events)
          longest = { events, match: { ...match, state: gen1Game.load(gen1Game.save(match.state)) } };
      }
    }
    expect(longest.events).toBeGreaterThan(15);
    expect(narrateTurn(longest.match.state.recent, namesOf(longest.match))).not.toContain('…');
    expectAllWithinLimits(longest.match);
  });

  it('keeps its start and its end when Metronome and Mirror Move call each other past any limit', () => {
    const wordy = member('Kangaskhan', 'Fire Blast', 'Petal Dance', 'Twineedle', 'Horn Drill');
    const match = withWorstNames([Array(6).fill(wordy), Array(6).fill(wordy)], 1);
    for (const { team, active } of match.state.battle.sides) {
      for (const pokemon of team) Object.assign(pokemon, { seen: true, status: 'toxic', shownMoves: 15 });
      for (const stat of Object.keys(active.stages)) active.stages[stat] = -6;
      Object.assign(active.volatiles, {
        reflect: true,
        lightScreen: true,
        mist: true,
        focusEnergy: true,
        seeded: true,
        substituteHp: 1,
        confusionTurns: 2,
      });
    }
    const subject = { side: 0, slot: 0, species: wordy.species };
    const calls = Array.from({ length: 200 }, (_, index) => ({
      type: 'move',
      ...subject,
      move: 118 + (index % 2),
      continued: false,
    }));
    match.state.recent = [{ type: 'turn', turn: 1000 }, ...calls, { type: 'faint', ...subject }];

    expect(narrateTurn(match.state.recent, namesOf(match)).join('\n')).toMatch(
      /^.* used \*\*Metronome[^]*\n…\n[^]*fainted\*\*\.$/,
    );
    expectAllWithinLimits(match);
  });
});

describe('the panel', () => {
  it.each([
    ['Thunderbolt', 'Gyarados', '×4'],
    ['Surf', 'Venusaur', '×½'],
    ['Body Slam', 'Snorlax', undefined],
    ['Lick', 'Alakazam', 'no effect'],
    ['Thunder Wave', 'Onix', 'no effect'],
    ['Thunder Wave', 'Lapras', undefined],
    ['Seismic Toss', 'Gengar', undefined],
    ['Seismic Toss', 'Chansey', undefined],
    ['Fissure', 'Zapdos', 'no effect'],
    ['Swords Dance', 'Gengar', undefined],
  ])('rates %s against %s as %s', (move, species, rating) => {
    expect(effectivenessNote(findMove(move).id, findSpecies(species).types)).toBe(rating);
  });

  it('shows each move with its type, power, PP and effectiveness, then stages, status and why a move did nothing', () => {
    const match = duelBetween(
      [
        [member('Jolteon', 'Thunderbolt', 'Agility', 'Thunder Wave')],
        [member('Lapras', 'Rest'), member('Onix', 'Harden')],
      ],
      1,
    );
    const details = () =>
      gen1Mode
        .stats(match, 0)
        .embeds.flatMap(({ data }) => data.fields.flatMap(Object.values))
        .join('\n');
    expect(panelOf(match, 0).text).toContain('Thunderbolt **×2** 24 PP');
    expect(details()).toMatch(/\*\*Thunderbolt\*\* 24\/24 PP\n.* damage .*\n-# Electric · 95 power/);
    playTurn(match, 'move-1', 'move-0');
    playTurn(match, 'move-2', 'move-0');
    expect(panelOf(match, 0).text).toMatch(/HP\*\* · paralysed[^]*Speed \+2/);
    playTurn(match, 'move-0', 'switch-1');
    expect(panelOf(match, 0).text).toMatch(/Onix is immune[^]*Thunderbolt \*\*no effect\*\* 23 PP/);
    expect(details()).toMatch(/Lapras.*\n\*\*(\d+)\/\1 HP\*\* · ⚡/);
  });

  it('offers only what can be done while recharging, and Struggle with no PP left', () => {
    const match = duelBetween(
      [[member('Chansey', 'Hyper Beam'), member('Onix', 'Harden')], [member('Cloyster', 'Withdraw')]],
      1,
    );
    playTurn(match, 'move-0', 'move-0');
    expect(panelOf(match, 0).labels).toEqual(['Recharge', 'More', 'Log']);
    while (!gen1Game.actions(match.state, 0).includes('struggle'))
      playTurn(match, gen1Game.actions(match.state, 0)[0], 'move-0');
    expect(panelOf(match, 0).labels).toEqual(['Struggle', 'Switch', 'More', 'Log']);
    expect(panelOf(match, 0, 'bench').labels).toEqual(['Onix', 'Struggle', 'More', 'Log']);
  });

  it("pictures what the last turn did, from the viewer's side", () => {
    const match = duelBetween(
      [[member('Dugtrio', 'Dig'), member('Onix', 'Harden')], [member('Chansey', 'Substitute')]],
      1,
    );
    playTurn(match, 'move-0', 'move-0');
    expect(gen1Game.draw(match, { ...DRAW_CONTEXT, viewer: 1 }).picture.scene).toMatchObject({
      near: { trainer: 'Misty', hasSubstitute: true, hp: { current: 528, max: 703, damage: 175 } },
      far: { trainer: 'Ash', stance: 'underground', team: ['healthy', 'unseen'] },
    });
  });
});

it('logs public events that are enough to tell every turn and draw both HP bars', () => {
  for (let seed = 0; seed < 40; seed++) {
    const rng = Rng.seeded(seed, 1);
    const match = duelBetween(wildTeams(seed * 4), seed);
    const bars = [];
    const replay = (events) => {
      const open = events.filter(({ onlyFor }) => onlyFor === undefined);
      for (const { side, hp, maxHp } of open) if (hp !== undefined) bars[side] = { hp, maxHp };
      expect(publicView(match.state.battle).sides.map(({ team, active }) => team[active.slot])).toMatchObject(bars);
      expect(narrate(open).length > 0).toBe(open.length > 0);
    };
    replay(gen1Mode.openingEvents(match.state));
    for (const events of playAtRandom(match, rng, 60)) replay(events);
  }
});

it('gives a speed tie to neither the challenger nor whoever chose first', () => {
  const twins = [[member('Kakuna', 'Harden')], [member('Kakuna', 'Harden')]];
  const firstMovers = Array.from({ length: 400 }, (_, seed) => {
    const match = duelBetween(twins, seed);
    playTurn(match, 'move-0', 'move-0');
    return match.state.recent.find(({ type }) => type === 'move').side;
  });
  // Three standard deviations.
  expect(Math.abs(firstMovers.filter((side) => side === 0).length - 200)).toBeLessThan(30);
});
