-- CreateTable
CREATE TABLE "Cup" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "liveKey" TEXT,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "style" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "format" TEXT,
    "bestOf" INTEGER NOT NULL,
    "readyMinutes" INTEGER NOT NULL,
    "startsAt" TIMESTAMP(3),
    "status" TEXT NOT NULL,
    "reason" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "Cup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CupEntrant" (
    "cupId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "seed" INTEGER,
    "team" JSON,
    "absences" INTEGER NOT NULL DEFAULT 0,
    "hasLeft" BOOLEAN NOT NULL DEFAULT false,
    "isChampion" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "CupEntrant_pkey" PRIMARY KEY ("cupId","number")
);

-- CreateTable
CREATE TABLE "CupPairing" (
    "cupId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "seeds" INTEGER[],
    "wins" INTEGER[],
    "draws" INTEGER NOT NULL DEFAULT 0,
    "voids" INTEGER NOT NULL DEFAULT 0,
    "threadId" TEXT,
    "matchId" TEXT,
    "outcome" TEXT,
    "winner" INTEGER,

    CONSTRAINT "CupPairing_pkey" PRIMARY KEY ("cupId","key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Cup_liveKey_key" ON "Cup"("liveKey");

-- CreateIndex
CREATE INDEX "Cup_guildId_createdAt_idx" ON "Cup"("guildId", "createdAt");

-- CreateIndex
CREATE INDEX "Cup_userId_idx" ON "Cup"("userId");

-- CreateIndex
CREATE INDEX "CupEntrant_userId_idx" ON "CupEntrant"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "CupEntrant_cupId_userId_key" ON "CupEntrant"("cupId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "CupPairing_matchId_key" ON "CupPairing"("matchId");

-- AddForeignKey
ALTER TABLE "CupEntrant" ADD CONSTRAINT "CupEntrant_cupId_fkey" FOREIGN KEY ("cupId") REFERENCES "Cup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CupPairing" ADD CONSTRAINT "CupPairing_cupId_fkey" FOREIGN KEY ("cupId") REFERENCES "Cup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Cup"
    ADD CONSTRAINT "Cup_status_check" CHECK ("status" IN ('open', 'running', 'finished', 'cancelled')),
    ADD CONSTRAINT "Cup_bestOf_check" CHECK ("bestOf" IN (1, 3));

ALTER TABLE "CupPairing"
    ADD CONSTRAINT "CupPairing_winner_check" CHECK ("winner" = ANY("seeds")),
    ADD CONSTRAINT "CupPairing_outcome_check" CHECK ("outcome" IN ('played', 'draw', 'walkover', 'absent', 'corrected'));
