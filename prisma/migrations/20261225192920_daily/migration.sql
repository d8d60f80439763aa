-- CreateTable
CREATE TABLE "DailyBattle" (
    "guildId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "day" INTEGER,
    "deal" JSON NOT NULL,

    CONSTRAINT "DailyBattle_pkey" PRIMARY KEY ("guildId","number")
);

-- CreateTable
CREATE TABLE "DailyTry" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "matchId" TEXT NOT NULL,
    "outcome" TEXT,
    "score" INTEGER,
    "turns" INTEGER,
    "faints" INTEGER[],
    "streak" INTEGER NOT NULL DEFAULT 0,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "DailyTry_pkey" PRIMARY KEY ("userId","guildId","day")
);

-- CreateIndex
CREATE UNIQUE INDEX "DailyBattle_guildId_day_key" ON "DailyBattle"("guildId", "day");

-- CreateIndex
CREATE UNIQUE INDEX "DailyTry_matchId_key" ON "DailyTry"("matchId");

-- CreateIndex
CREATE INDEX "DailyTry_guildId_day_score_turns_endedAt_userId_idx" ON "DailyTry"("guildId", "day", "score" DESC, "turns", "endedAt", "userId");

-- AddForeignKey
ALTER TABLE "DailyTry" ADD CONSTRAINT "DailyTry_guildId_day_fkey" FOREIGN KEY ("guildId", "day") REFERENCES "DailyBattle"("guildId", "day") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "DailyTry" ADD CONSTRAINT "DailyTry_result_check" CHECK (
  num_nulls("outcome", "score", "turns", "endedAt") IN (0, 4)
  AND "outcome" IN ('won', 'lost', 'drawn', 'unfinished') AND "score" BETWEEN 0 AND 200 AND "streak" >= 0
);
