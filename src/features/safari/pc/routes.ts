import type { Route } from '../../../host/feature.ts';
import type { Host } from '../../../host/host.ts';
import { type Form, Refusal, type Reply, showModal, showScreen } from '../../../host/reply.ts';
import type { Click, CommandRequest, Request } from '../../../host/request.ts';
import { catchLine } from '../wording.ts';
import { type Bookmark, firstPage, readBookmark } from './bookmark.ts';
import { drawCatch, drawPc, drawReleaseQuestion, drawSpecies, releaseManyModal } from './screens.ts';
import { findCatch, NOT_IN_PC, readPcPage, releaseCatches, speciesCaught } from './storage.ts';

async function showPc(
  host: Host,
  { member }: Request,
  form: Form,
  { order, page }: Bookmark,
  notice?: string,
): Promise<Reply> {
  const contents = await readPcPage(host.db, member.id, page, { order });
  const species = await speciesCaught(host.db, member.id);
  return showScreen(form, { ...drawPc(contents, order, species.length), content: notice });
}

/** A route that draws one catch, or the list if that catch has gone. */
function catchRoute(draw: typeof drawCatch): Route<Click> {
  return {
    answers: 'update',
    async run(click, host) {
      const from = readBookmark(click.argument);
      const caught = await findCatch(host.db, click.member.id, click.values[0] ?? click.subject);
      return caught ? showScreen('update', draw(caught, from, host)) : showPc(host, click, 'update', from, NOT_IN_PC);
    },
  };
}

export const pc: Route<CommandRequest> = {
  answers: 'private',
  run: (request, host) => showPc(host, request, 'private', firstPage(request.options.string('sort'))),
};

export const pcRoutes: Record<string, Route<Click>> = {
  'open-pc': { answers: 'private', run: (click, host) => showPc(host, click, 'private', firstPage()) },
  pc: { answers: 'update', run: (click, host) => showPc(host, click, 'update', readBookmark(click.argument)) },
  sort: { answers: 'update', run: (click, host) => showPc(host, click, 'update', firstPage(click.values[0])) },
  catch: catchRoute(drawCatch),
  species: {
    answers: 'update',
    run: async (click, host) =>
      showScreen('update', drawSpecies(await speciesCaught(host.db, click.member.id), readBookmark(click.argument))),
  },
  'ask-release': catchRoute(drawReleaseQuestion),
  'ask-release-many': {
    answers: 'modal',
    async run(click, host) {
      const from = readBookmark(click.argument);
      const contents = await readPcPage(host.db, click.member.id, from.page, from);
      return contents.catches.length > 0
        ? showModal(releaseManyModal(contents, from))
        : new Refusal('Your PC is empty, so there is nothing to release.');
    },
  },
  release: {
    answers: 'update',
    async run(click, host) {
      const ids = click.fields.catches?.split(',') ?? [click.subject];
      const [first, ...others] = await releaseCatches(host.db, click.member.id, ids);
      const leaving = others.length > 0 ? `${others.length + 1} Pokémon head` : first && `${catchLine(first)} heads`;
      const notice = leaving ? `👋 ${leaving} back to the wild.` : NOT_IN_PC;
      return showPc(host, click, 'update', readBookmark(click.argument), notice);
    },
  },
};
