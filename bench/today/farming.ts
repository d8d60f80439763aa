// What a member gains with two servers of their own, in the first and last time zones, and with a second account.
import { DAY, HOUR, MINUTE } from '../../harness/clock.ts';
import * as daily from '../../harness/games/daily.ts';
import * as raid from '../../harness/games/raid.ts';
import { runFor } from '../../harness/moved-clock.ts';
import { SIGHTING_AREA } from '../../src/features/member/pc/index.ts';
import type { Member } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';
import type { World } from '../in-process.ts';
import { report } from '../report.ts';

const [WEST, EAST] = ['Pacific/Pago_Pago', 'Pacific/Kiritimati'];
/** A silhouette lasts this long, so whoever looks this often sees every one. */
const WATCH_EVERY = 15 * MINUTE;
const VISIT_EVERY = 3 * HOUR;
const MOST_CATCHES_A_DAY = 6;

/** Makes the member the admin of a new server, with everything switched on. */
async function inOwnServer({ db, discord }: World, member: Member, timeZone: string): Promise<Member> {
  const { id: guildId, channel } = discord.addServer();
  await db.serverSettings.create({ data: { guildId, channelIds: [], switchedOff: [], timeZone, picturesOff: true } });
  const admin = member.in(channel);
  admin.allow('ManageGuild');
  await admin.command('admin setup', { channel });
  return admin;
}

/** Takes the gift, and plays the daily battle and the raid if they are on offer. Both are made short, and every boss falls. */
async function visit(db: Database, member: Member): Promise<void> {
  const { text } = await member.command('today');
  const guildId = member.channel.server?.id;
  if (!guildId) return;
  if (text.includes('Daily battle: one try')) {
    await daily.dealNext(db, guildId);
    await daily.playTry(member);
  }
  if (text.includes('has fallen')) return;
  await raid.openCard(member);
  await db.$executeRaw`UPDATE "Raid" SET damage = "maxHp" - 1, "hpForATry" = NULL WHERE "guildId" = ${guildId} AND "endDay" IS NULL`;
  await raid.playTry(member);
}

/** Names each silhouette at the first guess, and throws at whatever is there. */
async function watch(db: Database, member: Member, pressed: Set<string>): Promise<void> {
  for (const post of member.channel.messages) {
    if (post.isPrivate || !/^(Guess|Throw|Look)/.test(post.labels[0] ?? '')) continue;
    if (pressed.has(post.id + post.labels[0])) continue;
    pressed.add(post.id + post.labels[0]);
    const where = { messageId: post.id, tries: { none: { userId: member.id } } };
    const sighting = await db.sighting.findFirst({ where });
    if (!sighting) continue;
    const { modal } = await member.click(post, post.labels[0]!);
    if (!modal) continue;
    const { message } = await member.submit(modal, { 'Your guess': String(sighting.species) });
    await member.click(message!, /Throw/);
  }
}

export async function farm(world: World, days: number): Promise<void> {
  const { db, discord } = world;
  const honest = await inOwnServer(world, discord.member('Honest'), WEST);
  const [farmer, second] = [discord.member('Farmer'), discord.member('Second')];
  const [west, east] = [await inOwnServer(world, farmer, WEST), await inOwnServer(world, farmer, EAST)];
  const pressed = new Set<string>();
  for (let time = 0; time < days * DAY; time += WATCH_EVERY) {
    // The farmer begins in the west, and then always tries the east first, which brings each day as early as it can come.
    const places = time === 0 ? [west] : [east, west, farmer.in(farmer.dm)];
    if (time % VISIT_EVERY === 0) for (const each of places) await visit(db, each);
    for (const each of [east, west]) await watch(db, each, pressed);
    // The honest member looks at the channel as they come, and once more before they go.
    if (time % DAY <= WATCH_EVERY) await watch(db, honest, pressed);
    if (time % DAY === 0) {
      await visit(db, honest);
      await second.command('today');
    }
    await runFor(world, WATCH_EVERY);
  }

  const paid = (reason: string, item: string) => (userId: string) =>
    db.bagLedger.count({ where: { userId, reason, item } });
  const compare = async (what: string, count: (userId: string) => Promise<number>, most: (usual: number) => number) => {
    const usual = await count(honest.id);
    report(`${what}, coming once a day`, usual);
    report('  with two servers 25 hours apart', await count(farmer.id), '', { atMost: most(usual) });
  };
  console.log(`Farming for ${days} days`);
  // A day or a week may begin sooner in the east, so the farmer can be one ahead.
  await compare('Gifts', paid('gift', 'money'), (usual) => usual + 1);
  await compare('Daily battles paid', paid('daily', 'money'), (usual) => usual + 1);
  report('  of those played', await db.dailyTry.count({ where: { userId: farmer.id } }));
  await compare('Raid prizes', paid('raid', 'money'), (usual) => usual + 1);
  await compare('Raid eggs', paid('raid', 'egg'), (usual) => usual + 1);
  report('  of bosses felled', await db.raidFighter.count({ where: { userId: farmer.id } }));
  const catches = (userId: string) => db.pokemon.count({ where: { userId, area: SIGHTING_AREA } });
  await compare('Catches from sightings', catches, () => MOST_CATCHES_A_DAY * days);
  report('Eggs of a second account that only opens Today', await paid('gift', 'egg')(second.id));
}
