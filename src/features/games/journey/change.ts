// The clicks that change a journey between fights. Each works once, and a repeat is shown what the first one did.
import { MAX_TEAM_SIZE } from '../../../engines/gen1/index.ts';
import { ITEM_IDS } from '../../../engines/items.ts';
import * as rules from '../../../engines/journey/index.ts';
import type { Action, Fight, News } from '../../../engines/journey/index.ts';
import { oneOf } from '../../../host/custom-id.ts';
import type { Host } from '../../../host/host.ts';
import { memberSeat, type Seat } from '../../../host/match/match.ts';
import { lockForSeating } from '../../../host/match/rows.ts';
import { Refusal, transact } from '../../../host/refusal.ts';
import { type Reply, showMatch } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import type { ClickRoutes, Route } from '../../../host/route.ts';
import type { Transaction } from '../../../store/store.ts';
import { lockCollection, refreshOpenTrades, takeIntoBattle } from '../../member/pc/index.ts';
import { journeyGame } from './fight/game.ts';
import { type FightMatch, newFightState } from './fight/state.ts';
import { liveFight, liveKeyOf, partsOf, show, showPageOf } from './show.ts';
import { type Cause, draftOf, type Journey, loadBelongings, loadJourney, NO_RECEIPT, saveJourney } from './storage.ts';
import { idsIn, NOT_ON_OFFER, OBSTACLES, receiptLines } from './wording.ts';

const MOST_BOUGHT = 99;
const FIGHT_COMES_FIRST = 'Nothing was done, because this battle has to be finished first.';

function itemUse(itemPart?: string, id?: string): Action | undefined {
  const item = oneOf(ITEM_IDS, itemPart);
  return item && id ? { type: 'use', item, id } : undefined;
}

/** Reads an action from a click's untrusted parts. The rules then check whether it can be taken. */
const READERS: Record<string, (parts: string[]) => Action | undefined> = {
  explore([part]) {
    const place = oneOf(rules.PLACE_IDS, part);
    return place && { type: 'explore', place };
  },
  claim([part, id]) {
    const rumour = oneOf(rules.RUMOUR_IDS, part);
    return rumour && { type: 'claim', rumour, id };
  },
  buy([part, amount]) {
    const [item, count] = [oneOf(ITEM_IDS, part), Number(amount)];
    return item && Number.isInteger(count) && count >= 1 && count <= MOST_BOUGHT
      ? { type: 'buy', item, count }
      : undefined;
  },
  use: ([item, id]) => itemUse(item, id),
  give: ([id, item]) => itemUse(item, id),
  moves: ([id = '', ...moves]) => ({ type: 'moves', id, moves: moves.map(Number) }),
  join: ([id = '', inPlaceOf]) => ({ type: 'join', id, inPlaceOf }),
  evolve: ([id = '']) => ({ type: 'evolve', id }),
  lead: ([id = '']) => ({ type: 'lead', id }),
  store: ([id = '']) => ({ type: 'store', id }),
  trainer: () => ({ type: 'trainer' }),
  leader: () => ({ type: 'leader' }),
  sell: () => ({ type: 'sell' }),
  'best-moves': () => ({ type: 'best-moves' }),
};

function pageAfter(action: Action, [first]: News[]): string[] {
  if (action.type === 'claim' || first?.type === 'evolved') return ['moment'];
  if (action.type === 'use' || action.type === 'moves') return ['pokemon', action.id];
  if (action.type === 'buy') return ['item', action.item];
  return action.type === 'sell' ? ['item', 'nugget'] : ['party'];
}

const receiptNotes = (journey: Journey): string[] =>
  journey.receipt.page[0] === 'moment' ? [] : receiptLines(journey);

const seatFor = ({ member }: Click): Seat => memberSeat(member.id, member.displayName);

function causeOf(click: Click, { prompt }: Journey, host: Host): Cause {
  return { source: `journey:${prompt}`, reason: click.route, at: new Date(host.now()), guildId: click.guildId };
}

async function openFight(
  tx: Transaction,
  journey: Journey,
  fight: Fight,
  click: Click,
  host: Host,
): Promise<FightMatch | Refusal> {
  const party = rules.partyOf(journey);
  const match = await host.matches.createIn(tx, {
    game: journeyGame,
    state: newFightState(fight, journey),
    liveKey: liveKeyOf(journey.userId),
    place: click,
    seats: [{ ...seatFor(click), team: party.map(({ nickname }) => nickname ?? null) }],
  });
  if (!(match instanceof Refusal))
    await takeIntoBattle(
      tx,
      journey.userId,
      party.map(({ id }) => id),
      match.id,
    );
  return match;
}

const isRepeat = ({ prompt, receipt }: Journey, click: Click): boolean =>
  prompt === click.prompt + 1 && receipt.click === clickOf(click);

/** A second press of the button that began the fight did what was wanted, so it is told nothing. */
async function showFight(fight: FightMatch, click: Click, { db }: Host): Promise<Reply> {
  const journey = await loadJourney(db, click.member.id);
  return showMatch('update', fight, { notice: journey && isRepeat(journey, click) ? undefined : FIGHT_COMES_FIRST });
}

/** `work` gives nothing if the click has been overtaken by another. */
async function change(
  click: Click,
  host: Host,
  work: (tx: Transaction) => Promise<Journey | FightMatch | Refusal | undefined>,
): Promise<Reply> {
  const userId = click.member.id;
  const live = await liveFight(host, userId);
  if (live) return showFight(live, click, host);
  const result = await transact(host.db, async (tx) => {
    // An erasure takes these two in the same order.
    await lockForSeating(tx, [seatFor(click)]);
    await lockCollection(tx, userId);
    return work(tx);
  });
  if (result instanceof Refusal || (result && 'game' in result)) return showMatch('update', result);
  if (result) return showPageOf(result, 'update', result.receipt.page, host, receiptNotes(result));

  const justBegun = await liveFight(host, userId);
  if (justBegun) return showFight(justBegun, click, host);
  const journey = await loadJourney(host.db, userId);
  if (!journey || !isRepeat(journey, click) || journey.receipt.page.length === 0)
    return show('update', ['map'], click, host, ['That button was out of date, so nothing changed.']);
  const withNamed = (await loadJourney(host.db, userId, idsIn(journey.receipt.news))) ?? journey;
  return showPageOf(withNamed, 'update', journey.receipt.page, host, receiptNotes(withNamed));
}

const clickOf = (click: Click): string => [click.route, ...partsOf(click)].join('.');

async function act(
  tx: Transaction,
  action: Action,
  click: Click,
  host: Host,
): Promise<Journey | FightMatch | Refusal | undefined> {
  const before = await loadJourney(tx, click.member.id, 'id' in action && action.id ? [action.id] : []);
  if (before?.prompt !== click.prompt) return undefined;
  const journey = draftOf(before);
  const result = rules.perform(journey, action);
  if (typeof result === 'string') return new Refusal(OBSTACLES[result]);
  const news = 'battle' in result ? [] : result;
  journey.receipt = { click: clickOf(click), page: news === result ? pageAfter(action, news) : [], news };
  if (news === result) await refreshOpenTrades(tx, host, journey.userId);
  const refusal = await saveJourney(tx, before, journey, news, causeOf(click, journey, host));
  return refusal ?? ('battle' in result ? openFight(tx, journey, result, click, host) : journey);
}

async function begin(tx: Transaction, click: Click, host: Host): Promise<FightMatch | Refusal | undefined> {
  const userId = click.member.id;
  const starter = rules.STARTERS.find((id) => String(id) === click.argument);
  if (!starter) return new Refusal(NOT_ON_OFFER);
  if (await tx.journey.count({ where: { userId } })) return undefined;
  const progress = rules.newProgress(starter, host.newRng());
  const before = { userId, prompt: 0, progress, receipt: NO_RECEIPT, ...(await loadBelongings(tx, userId)) };
  const journey = draftOf(before);
  journey.receipt = { ...NO_RECEIPT, click: clickOf(click) };
  const news = rules.setOut(journey);
  const fight = rules.startFight(journey, { kind: 'first' });
  const refusal = await saveJourney(tx, before, journey, news, causeOf(click, journey, host));
  return refusal ?? openFight(tx, journey, fight, click, host);
}

function actionRoute(read: (parts: string[]) => Action | undefined): Route<Click> {
  return {
    answers: 'update',
    spends: true,
    run(click, host) {
      const action = read(partsOf(click));
      return action ? change(click, host, (tx) => act(tx, action, click, host)) : new Refusal(NOT_ON_OFFER);
    },
  };
}

/** **Add to party**, in Bill's PC. Where joining would push another out or end a League run, its page asks first. */
const recruit: Route<Click> = {
  answers: 'update',
  spends: true,
  async run(click, host) {
    const id = click.argument;
    const journey = await loadJourney(host.db, click.member.id, [id]);
    if (!journey)
      return show('update', ['map'], click, host, ['You need a journey to have a party. Set out, and then add it.']);
    const party = rules.partyOf(journey);
    const canJoin =
      party.length < MAX_TEAM_SIZE && rules.leagueWins(journey) === 0 && party.every((each) => each.id !== id);
    if (!canJoin) return showPageOf(journey, 'update', ['pokemon', id], host);
    const current = { ...click, prompt: journey.prompt };
    return change(current, host, (tx) => act(tx, { type: 'join', id }, current, host));
  },
};

export const changeRoutes: ClickRoutes = {
  ...Object.fromEntries(Object.entries(READERS).map(([name, read]) => [name, actionRoute(read)])),
  recruit,
  begin: { answers: 'update', spends: true, run: (click, host) => change(click, host, (tx) => begin(tx, click, host)) },
};
