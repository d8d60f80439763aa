import { commandRoute } from '../../host/command.ts';
import type { Host } from '../../host/host.ts';
import { type Match, memberSeat } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { memberOption, required } from '../../host/options.ts';
import { act, loadPlayer, type Player, playerIn, takeAction } from '../../host/play.ts';
import { explainObstacle } from '../../host/reach.ts';
import { Refusal } from '../../host/refusal.ts';
import { type Reply, showMatch, showScreen } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import { type ClickRoutes, publicRoutes, type Route } from '../../host/route.ts';
import type { Form } from '../../host/screen.ts';
import { OPTIONS_IN_A_MENU } from '../../host/widgets/controls.ts';
import { checkNotInBattle, type PcPage, readPcPage } from '../pc/index.ts';
import { asOffered, idsOf, stillOwned } from './exchange.ts';
import { tradeGame } from './game.ts';
import { apply, MOST_OFFERED, newTrade, setOffer, sideOf, type Trade, type TradeEvent } from './rules.ts';
import { drawPicker } from './screens.ts';

const EXPIRES_AFTER_MS = 10 * 60_000;
/** An offer that is swapped just as the other member's thumb comes down must not be confirmed unseen. */
const TIME_TO_LOOK_MS = 2000;
const TRADE_OVER = new Refusal('That trade is over. `/trade` starts another.');

export const tradeCommand = commandRoute({
  description: "Trade Pokémon from Bill's PC with another member",
  options: { member: required(memberOption('Who to trade with')) },
  answers: 'public',
  async run(request, host) {
    const {
      member,
      options: { member: partner },
      channelId,
    } = request;
    if (partner.isBot || partner.id === member.id)
      return new Refusal(`You can't trade with ${partner.isBot ? 'a bot' : 'yourself'}. Pick another member.`);
    const obstacle = await host.reach.checkHere(request);
    if (obstacle) return new Refusal(explainObstacle(obstacle, 'to hold a trade'));

    // It holds only this pair in this channel, so an offer that is ignored blocks nothing.
    const liveKey = `trade:${channelId}:${[member.id, partner.id].sort().join(':')}`;
    const seats = [member, partner].map(({ id, displayName }) => memberSeat(id, displayName));
    const opened = await host.matches.create({
      game: tradeGame,
      state: newTrade(),
      liveKey,
      turnMs: EXPIRES_AFTER_MS,
      place: request,
      seats,
    });
    return showMatch('public', (opened instanceof KeyTaken && (await host.matches.findLive(liveKey))) || opened);
  },
});

function pageOfPc({ db }: Host, { member, argument }: Click): Promise<PcPage> {
  return readPcPage(db, member.id, argument, { size: OPTIONS_IN_A_MENU, order: 'species' });
}

async function showPicker(host: Host, click: Click, form: Form, player: Player<Trade> | Refusal): Promise<Reply> {
  if (player instanceof Refusal) return player;
  const { match, seat } = player;
  if (match.ending) return TRADE_OVER;
  const page = await pageOfPc(host, click);
  if (page.total === 0)
    return new Refusal(
      'You have no Pokémon to offer yet. `/journey menu` and `/safari start` are where to catch some.',
    );
  return showScreen(form, drawPicker(match, seat, page), () => host.boards.refresh(match));
}

function pickerRoute(form: Form): Route<Click> {
  return {
    answers: form,
    run: async (click, host) => showPicker(host, click, form, await loadPlayer(host, tradeGame, click)),
  };
}

/** Ignores the prompt, as the other member may have changed their own offer meanwhile. */
const pick: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const onPage = idsOf((await pageOfPc(host, click)).pokemon);
    const changed = await host.matches.change(click.subject, async (match) => {
      const player = match.ending ? TRADE_OVER : playerIn(tradeGame, match, click);
      if (player instanceof Refusal) return player;
      const { state } = player.match;
      const elsewhere = idsOf(sideOf(state, player.seat).offer).filter((id) => !onPage.includes(id));
      const offer = await stillOwned(host.db, click.member.id, [...new Set([...elsewhere, ...click.values])]);
      if (offer.length > MOST_OFFERED)
        return new Refusal(`An offer holds up to ${MOST_OFFERED} Pokémon. Take one back first.`);
      const busy = await checkNotInBattle(host.db, idsOf(offer));
      if (busy) return busy;
      const events = setOffer(state, player.seat, offer.map(asOffered), host.now());
      return events.length > 0 ? { events } : undefined;
    });
    return showPicker(
      host,
      click,
      'update',
      changed instanceof Refusal ? changed : playerIn(tradeGame, changed, click),
    );
  },
};

/** An offered Pokémon is not locked away, so it may have grown, been renamed or gone since. */
async function updateOffers({ db, now }: Host, { seats, state }: Match<Trade>): Promise<TradeEvent[]> {
  const events: TradeEvent[] = [];
  for (const [seat, { userId }] of seats.entries()) {
    const pokemon = await stillOwned(db, userId ?? '', idsOf(sideOf(state, seat).offer));
    events.push(...setOffer(state, seat, pokemon.map(asOffered), now()));
  }
  return events;
}

const confirm: Route<Click> = {
  answers: 'update',
  spends: true,
  run: (click, host) =>
    act(host, tradeGame, click, async (match, seat) => {
      const events = await updateOffers(host, match);
      if (events.length > 0) return { events };
      if (sideOf(match.state, seat).hasConfirmed)
        return new Refusal('You have confirmed. It goes through once they do too.');
      const sinceChangeMs = host.now() - sideOf(match.state, 1 - seat).changedAt;
      if (sinceChangeMs >= 0 && sinceChangeMs < TIME_TO_LOOK_MS)
        return new Refusal('Their offer changed a moment ago. Look at it, then press **Confirm** again.');
      return takeAction(host, match, seat, 'confirm');
    }),
};

/** Ignores the prompt, and works for a member who has confirmed: either can always walk away. */
const cancel: Route<Click> = {
  answers: 'update',
  spends: true,
  alwaysOpen: true,
  async run(click, host) {
    const ended = await host.matches.change(click.subject, (match) => {
      const player = playerIn(tradeGame, match, click);
      if (player instanceof Refusal) return player;
      if (match.ending) return undefined;
      return { events: apply(player.match.state, player.seat, 'cancel'), ending: tradeGame.ending(player.match.state) };
    });
    return showMatch('update', ended);
  },
};

export const tradeRoutes: ClickRoutes = {
  ...publicRoutes({ confirm, cancel }),
  offer: pickerRoute('private'),
  page: pickerRoute('update'),
  pick,
};
