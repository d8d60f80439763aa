import { expect } from 'vitest';

const BOX = /^(⚔️ )?(\*\*)?(P\d+|…)(?:\*\*)? (?:vs|(\d–\d)) (\*\*)?(P\d+|…)(?:\*\*)?(?: \((.+)\))?$/;
const TABLE_ROW = /^\d+\\\. (P\d+)( \(left\))? · \*\*(\d+)\*\* · (\d+–\d+–\d+)$/;

const bySeed = (names) => names.toSorted((a, b) => a.localeCompare(b));

/** The pairings in a bracket's text whose two players are known. */
function boxesIn(text) {
  let round;
  return text.split('\n').flatMap((line) => {
    if (line.startsWith('-# ')) round = line.slice(3);
    const [, live, isFirst, one, score, isSecond, other, note] = BOX.exec(line) ?? [];
    if (!one || [one, other].includes('…')) return [];
    return { round, pair: [one, other], isLive: Boolean(live), score, note, winner: isFirst ? one : isSecond && other };
  });
}

/**
 * What a test did to a cup, and what the rules in docs/playing/cups.md say its screens must then show. It uses nothing
 * of the engine's, and reads the screens as text.
 */
export function cupRecord({ style, size, bestOf }) {
  const everyMeeting = [];
  const left = new Set();
  const pressedReady = new Set();

  /** Two players who change sides are in a new pairing. */
  function meetingFor({ round, pair }) {
    const isSame = (each) => each.pair.join() === pair.join() && (style === 'round-robin' || each.round === round);
    if (!everyMeeting.some(isSame)) everyMeeting.push({ round, pair, wins: [0, 0], absent: [] });
    return everyMeeting.find(isSame);
  }

  function pairs() {
    return everyMeeting.map(({ pair }) => pair);
  }

  function battle(call, winner) {
    meetingFor(call).wins[call.pair.indexOf(winner)]++;
    for (const name of call.pair) pressedReady.add(name);
  }

  function timeOut(call) {
    meetingFor(call).absent = call.pair.filter((name) => !call.present.includes(name));
    for (const name of call.present) pressedReady.add(name);
  }

  function leave(name) {
    left.add(name);
  }

  /** `text` is the cup as it is shown just afterwards, which says which side each player is on. */
  function rule(text, round, winner, loser) {
    expect(left, 'a ruling is never for a player who has left').not.toContain(winner);
    const isTheirs = (box) => box.round === round && box.pair.includes(winner) && box.pair.includes(loser);
    const ruled = style === 'round-robin' ? { pair: bySeed([winner, loser]) } : boxesIn(text).find(isTheirs);
    meetingFor(ruled).ruledFor = winner;
  }

  /** Undefined if neither play, nor an absence, nor a ruling has settled it. */
  function resultOf({ pair, wins, absent, ruledFor }) {
    const leader = wins[0] === wins[1] ? undefined : pair[Number(wins[1] > wins[0])];
    if (ruledFor) return { winner: ruledFor, note: 'by ruling' };
    if (Math.max(...wins) > bestOf / 2) return { winner: leader, score: wins.join('–') };
    if (absent.length === 0) return undefined;
    const betterSeed = style === 'round-robin' ? undefined : bySeed(pair)[0];
    return { winner: pair.find((name) => !absent.includes(name)) ?? leader ?? betterSeed, note: 'absence' };
  }

  function isOut(name, meetings) {
    const missed = meetings.filter(({ absent, ruledFor }) => absent.includes(name) && ruledFor !== name);
    return left.has(name) || missed.length >= 2;
  }

  /** Checks the text of all the cup's parts, and the calls that are waiting. Returns the champion, if there is one. */
  function check(text, calls) {
    const called = calls.flatMap(({ pair }) => pair);
    expect(new Set(called).size, 'nobody is called twice at once').toBe(called.length);
    const { first, meetings } = style === 'round-robin' ? checkTable(text, calls) : checkBracket(text, calls);
    expect(
      called.filter((name) => isOut(name, meetings)),
      'nobody who is out is called',
    ).toEqual([]);

    const hasCome = pressedReady.has(first) || meetings.some(({ ruledFor }) => first && ruledFor === first);
    const isOver = calls.length === 0;
    const champion = isOver && hasCome && !isOut(first, meetings) ? first : undefined;
    expect([/👑 \*\*(P\d+)/.exec(text)?.[1], text.includes('no champion')]).toEqual([champion, isOver && !champion]);
    return champion;
  }

  function checkBracket(text, calls) {
    const boxes = boxesIn(text);
    const meetings = boxes.map((box) => meetingFor(box));
    for (const played of everyMeeting.filter(({ wins }) => wins.some(Boolean)))
      expect(meetings, 'no battle is ever wiped').toContain(played);

    const losses = {};
    for (const [index, { pair, winner, note, score, isLive }] of boxes.entries()) {
      const meeting = meetings[index];
      const staying = pair.filter((name) => !isOut(name, meetings.slice(0, index)));
      const standing = meeting.wins.some(Boolean) ? meeting.wins.join('–') : undefined;
      // If both are out, it goes to whoever stayed longer, who can win nothing by it.
      const walkover = staying.length < 2 && { winner: staying[0] ?? winner, note: 'walkover' };
      const expected = resultOf(meeting) ?? (walkover || { score: standing, isLive: true });
      expect({ winner, note, score, isLive }, `${pair.join(' vs ')} in\n${text}`).toEqual({
        isLive: false,
        ...expected,
      });

      const lives = style === 'double' ? 2 : 1;
      expect(
        pair.filter((name) => losses[name] >= lives),
        'nobody plays on after their last loss',
      ).toEqual([]);
      for (const name of pair) if (!isLive && name !== winner) losses[name] = (losses[name] ?? 0) + 1;
    }
    const labels = (list) =>
      list.map(({ round, pair }) => `${round}: ${pair.join()}`).toSorted((a, b) => a.localeCompare(b));
    expect(labels(calls)).toEqual(labels(boxes.filter(({ isLive }) => isLive)));

    const names = Array.from({ length: size }, (_, seed) => `P${seed + 1}`);
    const survivors = names.filter((name) => (losses[name] ?? 0) < (style === 'double' ? 2 : 1));
    return { first: survivors.find((name) => !isOut(name, meetings)), meetings };
  }

  function checkTable(text, calls) {
    const rows = text.split('\n').flatMap((line) => {
      const [, name, mark, points, record] = TABLE_ROW.exec(line) ?? [];
      return name ? { name, isOut: Boolean(mark), points: Number(points), record } : [];
    });
    expect(rows).toHaveLength(size);
    const meetings = everyMeeting;
    const isGone = (name) => isOut(name, meetings);
    let undecided = 0;
    for (const row of rows) {
      const results = rows
        .filter((other) => other !== row)
        .map((other) => {
          const meeting = meetingFor({ pair: bySeed([row.name, other.name]) });
          const result = resultOf(meeting);
          if (result?.winner) return result.winner === row.name ? 'won' : 'lost';
          // If neither came, a series that stood at one each is a draw.
          if (result) return meeting.wins[0] > 0 ? 'drawn' : 'lost';
          if (isGone(row.name) || isGone(other.name)) return isGone(row.name) ? 'lost' : 'won';
          undecided++;
          return 'undecided';
        });
      const [won, drawn, lost] = ['won', 'drawn', 'lost'].map((kind) => results.filter((each) => each === kind).length);
      expect(row, text).toEqual({
        name: row.name,
        isOut: isGone(row.name),
        points: 3 * won + drawn,
        record: `${won}–${drawn}–${lost}`,
      });
    }
    expect(rows).toEqual(rows.toSorted((a, b) => a.isOut - b.isOut || b.points - a.points));
    expect(calls.length > 0, 'someone is called while a pairing is left').toBe(undecided > 0);
    for (const call of calls) expect(resultOf(meetingFor(call)), 'a decided pairing is not called').toBeUndefined();
    return { first: rows[0].name, meetings };
  }

  return { pairs, battle, timeOut, leave, rule, check };
}
