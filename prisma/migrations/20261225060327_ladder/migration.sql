-- CreateTable
CREATE TABLE "Rating" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "uncertainty" DOUBLE PRECISION NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId","guildId","mode")
);

-- CreateTable
CREATE TABLE "BattleResult" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "againstComputer" BOOLEAN NOT NULL,
    "outcome" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "pokemon" INTEGER[],
    "ratingChange" INTEGER,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "BattleResult_pkey" PRIMARY KEY ("matchId","seat")
);

-- CreateIndex
CREATE INDEX "BattleResult_userId_guildId_endedAt_idx" ON "BattleResult"("userId", "guildId", "endedAt");

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_uncertainty_check" CHECK ("uncertainty" > 0);

ALTER TABLE "BattleResult"
    ADD CONSTRAINT "BattleResult_outcome_check" CHECK ("outcome" IN ('win', 'loss', 'draw')),
    ADD CONSTRAINT "BattleResult_unrated_check" CHECK (NOT "againstComputer" OR "ratingChange" IS NULL);
