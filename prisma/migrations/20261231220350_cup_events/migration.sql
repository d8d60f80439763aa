-- AlterTable
ALTER TABLE "Cup" ADD COLUMN     "oldMessageIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "organiserName" TEXT,
ADD COLUMN     "shown" JSON;

-- AlterTable
ALTER TABLE "CupEntrant" ADD COLUMN     "hasMoreToPlay" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "hasPressedReady" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "CupEvent" (
    "cupId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "event" JSON NOT NULL,

    CONSTRAINT "CupEvent_pkey" PRIMARY KEY ("cupId","number")
);

-- AddForeignKey
ALTER TABLE "CupEvent" ADD CONSTRAINT "CupEvent_cupId_fkey" FOREIGN KEY ("cupId") REFERENCES "Cup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each cup's stored pairings become the events that lead to the same results.
WITH pairing AS (
    SELECT p.*, cup.style, seeds[1] + seeds[2] - winner AS loser,
        -- A drawn series that was cut short was drawn because neither player came.
        outcome = 'absent' OR outcome = 'draw' AND wins[1] + wins[2] + draws < cup."bestOf" AND voids <= 2 AS "wasMissed",
        CASE WHEN wins[1] > wins[2] THEN seeds[1] WHEN wins[1] < wins[2] THEN seeds[2]
            WHEN cup.style <> 'round-robin' THEN LEAST(seeds[1], seeds[2]) END AS "winnerIfNeitherCame"
    FROM "CupPairing" p JOIN "Cup" cup ON cup.id = p."cupId"
), lost AS (
    SELECT "cupId", seed, count(*) AS calls FROM pairing, unnest(seeds) seed
    WHERE "wasMissed" AND seed IS DISTINCT FROM winner GROUP BY 1, 2
), missed AS (
    -- Whether the winner came too was not stored. They did not if they have more absences than calls lost.
    SELECT p."cupId", key, seeds, CASE
        WHEN winner IS NULL OR winner = "winnerIfNeitherCame"
            AND row_number() OVER (PARTITION BY p."cupId", winner, winner = "winnerIfNeitherCame" ORDER BY key)
                <= e.absences - coalesce(lost.calls, 0)
        THEN seeds ELSE ARRAY[loser] END AS absent
    FROM pairing p
        LEFT JOIN "CupEntrant" e ON e."cupId" = p."cupId" AND e.seed = winner
        LEFT JOIN lost ON lost."cupId" = p."cupId" AND lost.seed = winner
    WHERE "wasMissed"
), absentee AS (
    -- These are out for their absences alone, so a ruling can bring them back.
    SELECT e."cupId", e.seed FROM "CupEntrant" e
        JOIN "Cup" cup ON cup.id = e."cupId"
        JOIN missed ON missed."cupId" = e."cupId" AND e.seed = ANY(absent)
    WHERE e."userId" IS NOT NULL AND NOT EXISTS (SELECT FROM "Ban" WHERE "guildId" = cup."guildId" AND "userId" = e."userId")
    GROUP BY 1, 2 HAVING count(*) >= 2
), came AS (
    SELECT "cupId", unnest(seeds) AS seed FROM pairing WHERE wins[1] + wins[2] + draws + voids > 0
    UNION SELECT "cupId", seed FROM missed, unnest(seeds) seed WHERE seed <> ALL(absent)
    UNION SELECT "cupId", seeds[seat + 1] FROM pairing JOIN "Match" m ON m.id = "matchId", generate_series(0, 1) seat
        WHERE game <> 'cup' OR snapshot->'isReady'->>seat = 'true'
    UNION SELECT "cupId", seed FROM "CupEntrant" WHERE "isChampion"
), event AS (
    SELECT "cupId", 0 AS stage, json_build_object('type', 'ready', 'seed', seed) AS event FROM came
    -- Whoever won more battles has theirs counted last, so that the series is not decided early.
    UNION ALL SELECT "cupId", CASE WHEN wins[side] > wins[3 - side] THEN 2 ELSE 1 END,
        json_build_object('type', 'won', 'pairing', key, 'seeds', seeds, 'winner', seeds[side])
        FROM pairing, generate_series(1, 2) side, generate_series(1, wins[side])
    UNION ALL SELECT "cupId", 3, json_build_object('type', 'drawn', 'pairing', key, 'seeds', seeds)
        FROM pairing, generate_series(1, draws)
    UNION ALL SELECT "cupId", 4, json_build_object('type', 'void', 'pairing', key, 'seeds', seeds)
        FROM pairing, generate_series(1, voids)
    UNION ALL SELECT "cupId", 5, json_build_object('type', 'missed', 'pairing', key, 'seeds', seeds, 'absent', absent)
        FROM missed
    -- In a round robin, an absentee's walkovers follow from their absences, and go if a ruling excuses those.
    UNION ALL SELECT p."cupId", 5, json_build_object('type', 'conceded', 'pairing', key, 'seeds', seeds, 'winner', winner)
        FROM pairing p JOIN "CupEntrant" e ON e."cupId" = p."cupId" AND e.seed = winner
        WHERE outcome = 'walkover'
            AND (style <> 'round-robin' OR e."hasLeft" OR (p."cupId", loser) NOT IN (SELECT "cupId", seed FROM absentee))
    UNION ALL SELECT "cupId", 5, json_build_object('type', 'ruled', 'pairing', key, 'seeds', seeds, 'winner', winner)
        FROM pairing WHERE outcome = 'corrected'
    UNION ALL SELECT "cupId", 6, json_build_object('type', 'left', 'seed', seed)
        FROM "CupEntrant" WHERE "hasLeft" AND ("cupId", seed) NOT IN (SELECT "cupId", seed FROM absentee)
)
INSERT INTO "CupEvent" ("cupId", "number", "event")
SELECT "cupId", row_number() OVER (PARTITION BY "cupId" ORDER BY stage, event::text) - 1, event FROM event;

-- A call or a battle that is under way learns that it counts in a cup.
UPDATE "Match" m SET snapshot = jsonb_set(
    snapshot::jsonb,
    CASE WHEN game = 'cup' THEN ARRAY['terms', 'stakes'] ELSE ARRAY['stakes'] END,
    jsonb_build_object('kind', 'cup', 'subject', p."cupId")
)::json
FROM "CupPairing" p WHERE p."matchId" = m.id AND json_typeof(snapshot) = 'object';

DELETE FROM "CupPairing" WHERE outcome IS NOT NULL OR "cupId" IN (SELECT id FROM "Cup" WHERE status <> 'running');

-- AlterTable
ALTER TABLE "CupPairing" DROP COLUMN "outcome",
DROP COLUMN "voids",
DROP COLUMN "winner";

UPDATE "Cup" cup SET "organiserName" = e.name FROM "CupEntrant" e WHERE e."cupId" = cup.id AND e."userId" = cup."userId";

-- A cup that a correction reopened takes its channel back, if that is free.
UPDATE "Cup" SET "liveKey" = "channelId" WHERE id IN (
    SELECT min(id) FROM "Cup" WHERE "endedAt" IS NULL GROUP BY "channelId" HAVING count("liveKey") = 0
);

-- This job fills in the copies.
INSERT INTO "Job" ("kind", "key", "guildId", "payload", "dueAt", "scheduledAt", "keepsTime")
SELECT 'cup.advance', id || ':', "guildId", json_build_object('cupId', id, 'item', ''), "createdAt", "createdAt", true
FROM "Cup" WHERE status = 'running';
