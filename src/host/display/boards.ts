import { LRUCache } from 'lru-cache';
import { DeliveryError, editOrPost, type Responder } from '../delivery.ts';
import { boardLink, type Match, seatOf } from '../match/match.ts';
import { KeyedQueue } from '../queues.ts';
import type { MatchReply } from '../reply.ts';
import type { Click, Request } from '../request.ts';
import type { Screen } from '../screen.ts';
import { BoardRecords } from './board-records.ts';
import { type DisplayParts, drawMatch, pageFor, sendMatch } from './draw.ts';
import { Panels } from './panels.ts';
import { postReminder, removeOldReminder } from './reminders.ts';
import { Warnings } from './warnings.ts';

const REMEMBERED_PRESSES = 10_000;

/** Puts matches on screen. Sends for one match go one at a time, so an old board never overwrites a new one. */
export class Boards {
  private readonly sends = new KeyedQueue();
  /** The last press that was in time on each private message. */
  private readonly presses = new LRUCache<string, string>({ max: REMEMBERED_PRESSES });
  private readonly records: BoardRecords;
  private readonly panels: Panels;
  private readonly warnings: Warnings;

  constructor(private readonly parts: DisplayParts) {
    this.records = new BoardRecords(parts.db);
    this.warnings = new Warnings(parts);
    this.panels = new Panels(parts, this.warnings);
  }

  /** Whether the clicked message is the board, and already shows this revision. */
  isUpToDate(match: Match, click: Click): boolean {
    const { messageId, shownRevision } = this.records.of(match);
    // After a restore, the board may show a prompt that the match has yet to reach.
    return messageId === click.message?.id && shownRevision >= match.revision && click.prompt <= match.prompt;
  }

  notePress(click: Click): void {
    if (click.message?.isPrivate) this.presses.set(click.message.id, pressOf(click));
  }

  /** Whether this very press has been made on this private message already. */
  wasPressed(click: Click): boolean {
    return this.presses.get(click.message?.id ?? '') === pressOf(click);
  }

  /** Answers an interaction with a match, then brings the match's other screens up to date. */
  async present(reply: MatchReply, request: Request & Pick<Click, 'message'>, responder: Responder): Promise<void> {
    const { form } = reply;
    if (reply.match.game.audience === 'private') {
      const screen = await drawMatch(this.parts, reply.match, { page: reply.page });
      await responder.send(form, withNotice(screen, reply.notice));
      return;
    }

    this.warnings.noteRequest(reply.match, request);
    const clicked = form === 'update' ? request.message : undefined;
    if (form === 'private' || clicked?.isPrivate) {
      await this.presentPrivately(reply, request, responder);
    } else {
      await this.withNewest(reply.match, async (match) => {
        if (clicked && (match.messageId ?? clicked.id) !== clicked.id) {
          await responder.send('update', movedNotice(match));
        } else {
          const sent = await sendMatch(this.parts, match, { page: pageFor(match, reply) }, (screen) =>
            responder.send(form, this.warnings.addTo(screen, match)),
          );
          await this.recordBoard(match, sent.id ?? clicked?.id);
        }
      });
    }
    await this.refresh(reply.match);
  }

  /** Redraws the screens that are behind, with no interaction to answer. The sweeper tries again if the board fails. */
  async refresh(match: Match): Promise<void> {
    if (match.game.audience === 'private') return;
    await this.panels.refresh(match);
    await this.withNewest(match, (newest) => this.catchUp(newest)).catch((error: unknown) =>
      this.leaveToSweeper(match, error),
    );
    await removeOldReminder(this.parts, match);
  }

  /** Redraws the board whatever it shows, posting it again if it is gone. Returns the match with its message. */
  async redraw(match: Match): Promise<Match> {
    await this.panels.refresh(match);
    await removeOldReminder(this.parts, match);
    return this.withNewest(match, async (newest) => {
      await this.deliver(newest);
      return { ...newest, messageId: this.records.of(newest).messageId };
    });
  }

  /** Pings the players that the match is waiting for. */
  remind(match: Match): Promise<void> {
    return postReminder(this.parts, match);
  }

  /** Counts a write that changed only a secret as shown, since even an edit that alters nothing can be seen. */
  keepQuiet(match: Match): void {
    void this.sends.run(match.id, async () => {
      const { messageId, shownRevision } = this.records.of(match);
      if (messageId && shownRevision === match.revision - 1) await this.records.noteShown(match, messageId);
    });
  }

  /** Saves which revisions have been shown. */
  flush(): Promise<void> {
    return this.records.flush();
  }

  private withNewest<T>(match: Match, send: (newest: Match) => Promise<T>): Promise<T> {
    return this.sends.run(match.id, async () => {
      const { messageId, shownRevision } = this.records.of(match);
      const overtaken = shownRevision > match.revision;
      const newest = (overtaken && (await this.parts.load(match.id))) || match;
      return send(newest.messageId === messageId ? newest : { ...newest, messageId });
    });
  }

  private async presentPrivately(reply: MatchReply, request: Request, responder: Responder): Promise<void> {
    const { form, match, notice } = reply;
    const seat = seatOf(match, request.member.id);
    if (seat === undefined || !match.game.hasPanels) {
      await responder.send(form, { content: `Done. [Go to the board](${boardLink(match)})` });
      return;
    }
    await this.panels.show(reply, seat, (screen) => responder.send(form, withNotice(screen, notice)));
  }

  private async catchUp(match: Match): Promise<void> {
    if (this.records.of(match).shownRevision < match.revision) await this.deliver(match);
  }

  /** Sends the board with the bot's own token. The panels say why while that is forbidden. */
  private async deliver(match: Match): Promise<void> {
    try {
      const key = `${match.id}:${match.revision}`;
      await this.recordBoard(
        match,
        await editOrPost(this.parts.delivery, match, key, (send) => sendMatch(this.parts, match, {}, send)),
      );
    } catch (error) {
      if (error instanceof DeliveryError && error.failure === 'forbidden') {
        await this.warnings.noteForbidden(match);
        await this.panels.refresh(match);
      }
      throw error;
    }
    if (this.warnings.clear(match)) await this.panels.refresh(match);
  }

  /** Makes this message the board, and clears away the one that it replaces. */
  private async recordBoard(match: Match, messageId: string | undefined): Promise<void> {
    if (!messageId) return;
    const replaced = this.records.of(match).messageId;
    await this.records.noteShown(match, messageId);
    if (!replaced || replaced === messageId) return;
    // If it stays, its buttons still work, and turn it into a link to the new board.
    await this.parts.delivery.remove(match, replaced).catch(() => {});
  }

  private leaveToSweeper(match: Match, error: unknown): void {
    if (!(error instanceof DeliveryError)) throw error;
    this.parts.log.debug({ match: match.id, failure: error.failure }, 'A board is behind until the next sweep');
  }
}

const pressOf = ({ prompt, route, argument, values }: Click): string => [prompt, route, argument, ...values].join(' ');

function withNotice(screen: Screen, notice: string | undefined): Screen {
  return notice ? { ...screen, content: [notice, screen.content].filter(Boolean).join('\n') } : screen;
}

function movedNotice(match: Match): Screen {
  return { content: `This ${match.game.words.noun} has moved. [Go to the board](${boardLink(match)})` };
}
