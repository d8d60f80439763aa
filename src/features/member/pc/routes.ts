import { speciesById } from '../../../engines/dex/index.ts';
import { evolved, tradeEvolutionOf } from '../../../engines/pokemon/index.ts';
import { commandRoute } from '../../../host/command.ts';
import { customIds } from '../../../host/custom-id.ts';
import { withShownNickname } from '../../../host/hidden-names.ts';
import { choiceOption } from '../../../host/options.ts';
import { Refusal, transact } from '../../../host/refusal.ts';
import { showModal, showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import { type ClickRoutes, type Route, screenRoute } from '../../../host/route.ts';
import { actionContext } from '../../../host/services.ts';
import { shareRoute } from '../../../host/shares.ts';
import { modal, textField } from '../../../host/widgets/modal.ts';
import { asText, tidyName } from '../../../host/widgets/text.ts';
import { speciesName } from '../../../libraries/pokemon/index.ts';
import { msg, t } from '../../../text/messages.ts';
import { pcScreen } from './list-page.ts';
import { firstPage, PC_ORDERS, readBookmark } from './list.ts';
import { refreshOpenTrades } from './open-trades.ts';
import { checkNotInBattle } from './party.ts';
import { releaseRoutes } from './releasing.ts';
import { drawPokemon, drawShared } from './screens.ts';
import { findPokemon, lockCollection, NOT_IN_PC, saveGrowth } from './storage.ts';

/** This counts code points, as Discord's input and the database both do. */
const LONGEST_NICKNAME = 10;
const SHARE_LIMIT = {
  cooldownMs: 60_000,
  tooSoon: msg('You have just shared that. You can share it again in a minute.'),
};

/** Draws one Pokémon, or the list if it has gone. */
const showPokemon = screenRoute('update', async (click, host) => {
  const from = readBookmark(click.argument);
  const pokemon = await findPokemon(host.db, click.member.id, click.values[0] ?? click.subject);
  return pokemon ? drawPokemon(pokemon, from, host) : pcScreen(host, click, from, NOT_IN_PC());
});

export const pcCommand = commandRoute({
  description: msg("See, rename or release the Pokémon in Bill's PC"),
  options: {
    sort: choiceOption(msg('The order of the list; newest if left out'), PC_ORDERS, {
      newest: msg('sort by|newest'),
      name: msg('sort by|name'),
      species: msg('sort by|species'),
      level: msg('sort by|level'),
      dvs: msg('sort by|dvs'),
    }),
  },
  answers: 'private',
  run: async (request, host) => showScreen('private', await pcScreen(host, request, firstPage(request.options.sort))),
});

/** The form comes back to the `nickname` route of whichever feature's button opened it, with that button's argument. */
const askNickname: Route<Click> = {
  answers: 'modal',
  async run({ member, feature, subject, argument }, { db }) {
    const pokemon = await findPokemon(db, member.id, subject);
    if (!pokemon) return new Refusal(NOT_IN_PC);
    const hint = t('Up to {most} characters. Leave it empty for none.', { most: LONGEST_NICKNAME });
    const field = textField('name', t('Nickname'), { longest: LONGEST_NICKNAME, hint, value: pokemon.nickname });
    const title = t('Name your {pokemon}', { pokemon: speciesName(pokemon.species) });
    return showModal(modal(customIds(feature)('nickname', { subject, argument }), title, field));
  },
};

const saveNickname = screenRoute('update', ({ member, subject, argument, fields }, host) => {
  const nickname = tidyName(fields.name ?? '') || null;
  if (nickname && Array.from(nickname).length > LONGEST_NICKNAME) {
    return new Refusal(
      t('A nickname can have at most {most} characters. Try a shorter one.', { most: LONGEST_NICKNAME }),
    );
  }
  return transact(host.db, async (tx) => {
    await lockCollection(tx, member.id);
    await tx.pokemon.updateMany({ where: { id: subject, userId: member.id }, data: { nickname } });
    await refreshOpenTrades(tx, host, member.id);
    const named = await findPokemon(tx, member.id, subject);
    return named ? drawPokemon(named, readBookmark(argument), host) : new Refusal(NOT_IN_PC);
  });
});

const shareCatch = shareRoute(SHARE_LIMIT, async ({ member, subject }, host) => {
  const pokemon = await findPokemon(host.db, member.id, subject);
  if (!pokemon) return new Refusal(NOT_IN_PC);
  return { subject, draw: (settings) => drawShared(member.id, withShownNickname(pokemon, settings), host) };
});

/** A second click finds the Pokémon already evolved, and shows the same screen. */
export const evolveAfterTrade: Route<Click> = {
  answers: 'update',
  spends: true,
  async run(click, host) {
    const { member, subject, argument } = click;
    const pokemon = await transact(host.db, async (tx) => {
      await lockCollection(tx, member.id);
      const before = await findPokemon(tx, member.id, subject);
      if (!before) return new Refusal(t('Only the trainer who has that Pokémon now can evolve it.'));
      const into = tradeEvolutionOf(before);
      if (!into) return before;
      const after = evolved(before, into);
      const busy = await checkNotInBattle(tx, [subject]);
      if (busy) return busy;
      await saveGrowth(tx, member.id, [after], actionContext(host, click));
      await refreshOpenTrades(tx, host, member.id);
      return after;
    });
    if (pokemon instanceof Refusal) return pokemon;
    const { evolvesFrom } = speciesById(pokemon.species);
    const content = evolvesFrom
      ? `✨ ${t('{pokemon} evolved into **{evolution}**!', { pokemon: asText(pokemon.nickname ?? speciesName(evolvesFrom)), evolution: speciesName(pokemon.species) })}`
      : undefined;
    return showScreen('update', { ...drawPokemon(pokemon, readBookmark(argument), host), content });
  },
};

/** The Safari Zone lists these routes too, because buttons that it has posted lead to them under its name. */
export const pcRoutes = {
  'open-pc': screenRoute('private', (click, host) => pcScreen(host, click, firstPage())),
  pc: screenRoute('update', (click, host) => pcScreen(host, click, readBookmark(click.argument))),
  sort: screenRoute('update', (click, host) => pcScreen(host, click, firstPage(click.values[0]))),
  catch: showPokemon,
  'ask-nickname': askNickname,
  nickname: saveNickname,
  'share-catch': shareCatch,
  ...releaseRoutes,
} satisfies ClickRoutes;
