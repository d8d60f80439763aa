// Three members who each give the bot 100 taps a day.
import { DAY, stoppedClock } from '../../harness/clock.ts';
import { setOut, skipAhead } from '../../harness/games/journey.ts';
import { EngineHands, inChapter, playUntil } from '../../harness/journey/play-through.ts';
import { BLUE_PLAYER } from '../../harness/journey/players.ts';
import { runFor } from '../../harness/moved-clock.ts';
import { arrangeParty, CHAPTERS, STARTERS } from '../../src/engines/journey/index.ts';
import { Rng } from '../../src/engines/rng.ts';
import type { Member } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';
import type { World } from '../in-process.ts';
import { mean, median, quantile, report } from '../report.ts';
import { type Attempt, type Day, playDay, TAPS_A_DAY } from './member-days.ts';
import { Thumb } from './thumb.ts';

const QUEST_TAPS = 40;
const WEEK = 7;

/** Each member's name, and the chapter that they begin in. The newcomer has not set out. */
const MEMBERS = { Newcomer: undefined, 'Four badges': 4, Champion: CHAPTERS.length };

/** The engine plays the way there, pressing only the blue button. */
async function beginAt(db: Database, member: Member, chapter: number, rng: Rng): Promise<void> {
  const played = await playUntil(new EngineHands(STARTERS[1]!, rng), BLUE_PLAYER, inChapter(chapter), 4000);
  await member.click(await setOut(member), 'Auto');
  await skipAhead({ db }, member, (trainer) => {
    arrangeParty(trainer, []);
    Object.assign(trainer, {
      progress: played.progress,
      bag: played.bag,
      pokemon: [...trainer.pokemon, ...played.pokemon],
    });
    const arrival = { type: 'received', where: 'place:route-1', isNew: false, isInParty: false } as const;
    return played.pokemon.map(({ id, species, level }) => ({ ...arrival, id, species, level }));
  });
  const data = [...played.owned].map((species) => ({ userId: member.id, species, firstOwnedAt: new Date(0) }));
  await db.ownedSpecies.createMany({ data, skipDuplicates: true });
}

/** Species, medals and shinies together. */
const treasures = ({ today: { tallies, medals } }: Day): number =>
  (tallies.species ?? 0) + Object.keys(medals).length + (tallies.shinies ?? 0);

function reportMember(member: Member, days: Day[]): void {
  const attempts = days.flatMap((day) => day.attempts);
  const isFullDay = (day: Day): boolean =>
    day.attempts.filter(({ isDone }) => isDone).length === 3 && day.questTaps <= TAPS_A_DAY;
  // Every run of seven days is a week, and the first day's medals for the past are left out.
  const weeks = days.slice(WEEK).map((day, index) => treasures(day) - treasures(days[index]!));
  const { tallies, medals, chapter } = days.at(-1)!.today;
  console.log(`${member.name}, who ends in chapter ${chapter}`);
  report('Days with all three quests done in 100 taps', 100 * mean(days.map((day) => Number(isFullDay(day)))), '%', {
    atLeast: 90,
  });
  report('Taps for all three, median', median(days.map(({ questTaps }) => questTaps)), 'taps');
  report('Quests that could not be done', attempts.filter(({ isDone }) => !isDone).length, `of ${attempts.length}`, {
    atMost: 0,
  });
  const weekly = new Map(days.map(({ today }) => [today.weekly?.lastDay, today.weekly?.isDone]));
  report("Weeks' quests done", [...weekly.values()].filter(Boolean).length, `of ${weekly.size}`);
  report('Days before Champion', days.filter(({ today }) => today.chapter < CHAPTERS.length).length);
  report('New species, medals and shinies in the leanest seven days', Math.min(...weeks), '', { atLeast: 1 });
  report('Species at the end', tallies.species ?? 0);
  report('Medals', Object.keys(medals).length);
  report('Shinies', tallies.shinies ?? 0);
  report('Eggs hatched', tallies.hatched ?? 0);
}

/** A Champion has a use for money if they spend most of what they earn, and find something to buy in every week. */
async function reportSpending({ db }: World, member: Member, days: Day[]): Promise<void> {
  const ledger = await db.bagLedger.findMany({ where: { userId: member.id, at: { gt: new Date(0) } } });
  const total = (rows: typeof ledger): number => rows.reduce((sum, { change }) => sum + Math.abs(change), 0);
  const money = ledger.filter(({ item }) => item === 'money');
  const [earned, spent] = [money.filter(({ change }) => change > 0), money.filter(({ change }) => change < 0)];
  const bought = ledger.filter(({ item, reason }) => item === 'egg' && reason === 'buy');
  const weeks = new Set(bought.map(({ at }) => Math.floor((at.getTime() - stoppedClock().time) / (WEEK * DAY))));
  report('Income spent', (100 * total(spent)) / total(earned), '%');
  report('Eggs bought', total(bought));
  report('Weeks in which none was bought', Math.ceil(days.length / WEEK) - weeks.size, '', { atMost: 0 });
  report('Most money left at the end of a day', Math.max(...days.map((day) => day.money)), '₽');
  report('Most eggs waiting to hatch', Math.max(...days.map(({ today }) => today.eggs)));
}

function reportQuests(attempts: Attempt[]): void {
  console.log("Each quest's taps: the median, and the most");
  const played = attempts.filter(({ taps }) => taps > 0);
  for (const id of new Set(played.map((each) => each.id).sort())) {
    const taps = played.flatMap((each) => (each.id === id ? each.taps : []));
    report(`${id}, ${taps.length} times, at most ${quantile(taps, 1)}`, median(taps), 'taps', { atMost: QUEST_TAPS });
  }
  report(
    `Quests done within ${QUEST_TAPS} taps`,
    100 * mean(attempts.map(({ taps, isDone }) => Number(isDone && taps <= QUEST_TAPS))),
    '%',
  );
}

export async function liveThrough(world: World, days: number, seed: number): Promise<void> {
  const { db, discord } = world;
  const lives = [];
  for (const [index, [name, chapter]] of Object.entries(MEMBERS).entries()) {
    const channel = discord.server.addChannel(`home-${index}`);
    // Pictures change no tap, and drawing them would take most of the run.
    channel.deny('AttachFiles');
    const [member, rng] = [discord.member(name, channel), Rng.seeded(seed, index, 1)];
    if (chapter) await beginAt(db, member, chapter, rng);
    lives.push({ member, player: { thumb: new Thumb(member), db, rng }, lived: [] as Day[] });
  }
  for (let day = 0; day < days; day++) {
    for (const { player, lived } of lives) lived.push(await playDay(player));
    await runFor(world, DAY);
    if (day % 10 === 9) console.error(`${day + 1} days`);
  }
  for (const { member, lived } of lives) {
    reportMember(member, lived);
    if (member.name === 'Champion') await reportSpending(world, member, lived);
  }
  reportQuests(lives.flatMap(({ lived }) => lived.flatMap((day) => day.attempts)));
}
