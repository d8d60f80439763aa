import { LRUCache } from 'lru-cache';
import type { Database } from '../../store/store.ts';
import type { Match } from '../match/match.ts';

type Shown = Pick<Match, 'messageId' | 'shownRevision'>;

/** Enough to cover any click still in flight. Beyond that the database's own record is current. */
const REMEMBERED_BOARDS = 5000;

/**
 * Which message is each match's board, and which revision it shows. Revisions are saved in batches to spare each
 * click a write; one that a crash loses costs a needless redraw and nothing more.
 */
export class BoardRecords {
  private readonly recent = new LRUCache<string, Shown>({ max: REMEMBERED_BOARDS });
  private unsaved = new Map<string, number>();

  constructor(private readonly db: Database) {}

  /** What this process last sent may be newer than what the match was loaded with. */
  of(match: Match): Shown {
    const sent = this.recent.get(match.id);
    return sent && sent.shownRevision >= match.shownRevision ? sent : match;
  }

  async noteShown(match: Match, messageId: string): Promise<void> {
    const moved = messageId !== this.of(match).messageId;
    if (moved) await this.db.$executeRaw`UPDATE "Match" SET "messageId" = ${messageId} WHERE id = ${match.id}`;
    this.recent.set(match.id, { messageId, shownRevision: match.revision });
    this.unsaved.set(match.id, match.revision);
  }

  async flush(): Promise<void> {
    if (this.unsaved.size === 0) return;
    const batch = JSON.stringify(Object.fromEntries(this.unsaved));
    this.unsaved = new Map();
    await this.db.$executeRaw`
      UPDATE "Match" SET
        "shownRevision" = GREATEST("shownRevision", shown.value::int),
        "redrawAt" = CASE WHEN revision = shown.value::int THEN NULL ELSE "redrawAt" END,
        "failedDraws" = 0
      FROM json_each_text(${batch}::json) shown
      WHERE id = shown.key`;
  }
}
