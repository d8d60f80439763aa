import { expect, it } from 'vitest';
import { pick, Rng } from '../../../../src/engines/rng.ts';
import { classicMode } from '../../../../src/features/games/battle/classic/mode.ts';
import { classicReader } from '../../../../src/features/games/battle/classic/reader.ts';
import { firstRevision } from '../../../../src/host/match/change.ts';
import { awaitedSeats, memberSeat } from '../../../../src/host/match/match.ts';
import { splitIntoTurns } from '../../../../src/libraries/battle-view/index.ts';

const { game } = classicMode;
const sum = (text, pattern) => [...text.matchAll(pattern)].reduce((total, [, figure]) => total + Number(figure), 0);
const barBefore = ({ current, damage, healing, overkill }) => current + damage - overkill - healing;

it("classic's picture gives the text's own figures, and drains only the HP that was there", () => {
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const rng = Rng.seeded(seed);
    const state = classicMode.begin({ against: 'member' }, { newRng: () => Rng.seeded(seed, 1) });
    const seats = [memberSeat('1', 'Ash'), memberSeat('2', 'Misty')];
    const match = firstRevision({ game, state, liveKey: 'test', place: { guildId: '1', channelId: '2' }, seats }, 0);
    const log = [];
    while (!game.ending(match.state)) {
      const seat = pick(rng, awaitedSeats(match));
      const isFighting = match.state.battle.phase === 'fighting';
      const targetHp = isFighting && match.state.battle.users[1 - seat].active.hp;
      const actions = game.actions(match.state, seat);
      const staying = actions.filter((action) => !action.startsWith('switch'));
      const events = game.apply(match.state, seat, pick(rng, staying.length > 0 ? staying : actions));
      log.push(...events);
      match.state = game.load(JSON.parse(JSON.stringify(game.save(match.state))), game.format);
      const hit = events.find(({ type }) => type === 'hit');
      if (!hit) continue;

      const { embeds, picture } = game.draw(match, {});
      const { hp } = picture.scene[seat === 0 ? 'far' : 'near'];
      const healing = sum(embeds[0].data.description, /gained (\d+) HP/g);
      expect([hp.damage, hp.healing]).toEqual([hit.damage, healing]);
      expect(barBefore(hp)).toBe(targetHp - healing);
      if (healing > 0) seen.add('a hit and a heal');
      if (hit.damage > targetHp) seen.add('more damage than HP');

      const turn = splitIntoTurns(classicReader, log).at(-1);
      const target = turn.field[1 - seat];
      const replayed = classicReader.hpChange(turn.events, 1 - seat, target.hpBeforeHit);
      expect(barBefore({ current: target.hp, ...replayed })).toBe(targetHp);
    }
  }
  expect(seen.size).toBe(2);
});
