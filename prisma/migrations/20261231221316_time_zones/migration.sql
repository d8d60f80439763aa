-- AlterTable
ALTER TABLE "DailyBattle" ADD COLUMN     "follows" INTEGER,
ALTER COLUMN "deal" DROP NOT NULL;

-- AlterTable
ALTER TABLE "ServerSettings" ADD COLUMN     "changeDay" INTEGER,
ADD COLUMN     "changeDayEnd" TIMESTAMP(3),
ADD COLUMN     "changeDayStart" TIMESTAMP(3),
ADD COLUMN     "timeZone" TEXT NOT NULL DEFAULT 'UTC';

-- CreateTable
CREATE TABLE "DailyPause" (
    "guildId" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "DailyPause_pkey" PRIMARY KEY ("guildId","startedAt")
);

-- CreateTable
CREATE TABLE "Outage" (
    "shardCount" INTEGER NOT NULL,
    "shardId" INTEGER NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Outage_pkey" PRIMARY KEY ("shardCount","shardId","startedAt")
);

-- A server that has the daily battle off already has had it off since some time on the day of its last battle.
INSERT INTO "DailyPause" ("guildId", "startedAt")
SELECT "guildId", timestamp 'epoch' + max(day) * interval '1 day'
FROM "DailyBattle" JOIN "ServerSettings" USING ("guildId")
WHERE day IS NOT NULL AND 'daily' = ANY("switchedOff") GROUP BY "guildId";
