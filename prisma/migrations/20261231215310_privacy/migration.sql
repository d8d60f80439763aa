-- AlterTable
ALTER TABLE "RefusedPaste" ADD COLUMN     "sentAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- AlterTable
ALTER TABLE "TeamBackup" ADD COLUMN     "sentAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- CreateTable
CREATE TABLE "Erasure" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "erasedAt" TIMESTAMP(3) NOT NULL,
    "pendingId" TEXT,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JoinedServer" (
    "guildId" TEXT NOT NULL,
    "leftAt" TIMESTAMP(3),

    CONSTRAINT "JoinedServer_pkey" PRIMARY KEY ("guildId")
);

-- CreateIndex
CREATE INDEX "Erasure_kind_idx" ON "Erasure"("kind");

-- Every server that has data counts as joined, so that the next start notices those that have already removed the bot.
INSERT INTO "JoinedServer" ("guildId")
SELECT "guildId" FROM "Ban"
UNION SELECT "guildId" FROM "BattleResult"
UNION SELECT "guildId" FROM "Cup"
UNION SELECT "guildId" FROM "DailyBattle"
UNION SELECT "guildId" FROM "Job"
UNION SELECT "guildId" FROM "Match"
UNION SELECT "guildId" FROM "Rating"
UNION SELECT "guildId" FROM "Score"
UNION SELECT "guildId" FROM "Season"
UNION SELECT "guildId" FROM "ServerSettings"
UNION SELECT "guildId" FROM "Sighting"
UNION SELECT "guildId" FROM "SightingChannel";
