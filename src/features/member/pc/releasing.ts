// Releasing can't be undone. A starter or a party member is released only after a question that warns of it.
import { createHash } from 'node:crypto';
import { customIds } from '../../../host/custom-id.ts';
import type { Host } from '../../../host/host.ts';
import { Refusal, transact } from '../../../host/refusal.ts';
import { showModal } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import { type ClickRoutes, type Route, screenRoute } from '../../../host/route.ts';
import type { Screen } from '../../../host/screen.ts';
import { listOf } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { readLeagueWins } from './league-run.ts';
import { pcScreen } from './list-page.ts';
import { readBookmark, readPcPage, writeBookmark } from './list.ts';
import { refreshOpenTrades } from './open-trades.ts';
import { readParty, release } from './party.ts';
import { drawReleaseQuestion, pokemonLine, releaseManyModal, releaseWarnings } from './screens.ts';
import { findPokemon, lockCollection, NOT_IN_PC, type PcPokemon, readPc } from './storage.ts';

/** A custom id has no room for ten whole ids, so the button carries six characters of each one's hash. */
const shortIdOf = ({ id }: PcPokemon): string => createHash('sha256').update(id).digest('base64url').slice(0, 6);

const countWarnings = (pokemon: PcPokemon[]): number => pokemon.flatMap(releaseWarnings).length;

/**
 * The button carries the number of warnings as its prompt. If there are more when it is pressed, as when one of the
 * Pokémon has joined the party, the member is asked again.
 */
async function ask(host: Host, { member, argument }: Click, leaving: PcPokemon[]): Promise<Screen> {
  const from = readBookmark(argument);
  const releaseId = customIds('pc')('release-named', {
    subject: leaving.map(shortIdOf).join(''),
    prompt: countWarnings(leaving),
    argument: writeBookmark(from),
  });
  const leavesParty = leaving.some(({ partySlot }) => partySlot !== null);
  const leagueWins = leavesParty ? await readLeagueWins(host.db, member.id, await readParty(host.db, member.id)) : 0;
  return drawReleaseQuestion({ leaving, leagueWins, releaseId }, from, host);
}

/** Releases the Pokémon that the click chose, or asks first if its question left out a warning. */
function releaseRoute(isChosen: (pokemon: PcPokemon, click: Click) => boolean): Route<Click> {
  const route = screenRoute('update', async (click, host) => {
    const userId = click.member.id;
    const result = await transact(host.db, async (tx) => {
      await lockCollection(tx, userId);
      const leaving = (await readPc(tx, userId)).filter((pokemon) => isChosen(pokemon, click));
      // A refusal is a message of its own, so a second click leaves the first one's receipt on the screen.
      if (leaving.length === 0) return new Refusal(NOT_IN_PC);
      if (countWarnings(leaving) > click.prompt) return { leaving, isDone: false };
      await refreshOpenTrades(tx, host, userId);
      return (await release(tx, userId, leaving)) ?? { leaving, isDone: true };
    });
    if (result instanceof Refusal) return result;
    if (!result.isDone) return ask(host, click, result.leaving);
    const receipt = `👋 ${t('{count, plural, one {{pokemon} went back to the wild.} other {{pokemon} went back to the wild.}}', { count: result.leaving.length, pokemon: listOf(result.leaving.map(pokemonLine)) })}`;
    return pcScreen(host, click, readBookmark(click.argument), receipt);
  });
  return { ...route, spends: true };
}

export const releaseRoutes = {
  'ask-release': screenRoute('update', async (click, host) => {
    const pokemon = await findPokemon(host.db, click.member.id, click.subject);
    return pokemon ? ask(host, click, [pokemon]) : pcScreen(host, click, readBookmark(click.argument), NOT_IN_PC());
  }),
  'ask-release-many': {
    answers: 'modal',
    async run(click, host) {
      const from = readBookmark(click.argument);
      const contents = await readPcPage(host.db, click.member.id, from.page, from);
      return contents.total > 0
        ? showModal(releaseManyModal(contents, from))
        : new Refusal(t('Your PC is empty, so there is nothing to release.'));
    },
  },
  release: releaseRoute(({ id }, { fields, subject }) => (fields.catches?.split(',') ?? [subject]).includes(id)),
  'release-named': releaseRoute(
    (pokemon, { subject }) => subject.match(/.{6}/g)?.includes(shortIdOf(pokemon)) ?? false,
  ),
} satisfies ClickRoutes;
