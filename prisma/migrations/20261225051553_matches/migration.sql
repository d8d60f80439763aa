-- CreateTable
CREATE TABLE "Trainer" (
    "userId" TEXT NOT NULL,
    "name" TEXT,
    "rivalName" TEXT,

    CONSTRAINT "Trainer_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "liveKey" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "prompt" INTEGER NOT NULL DEFAULT 0,
    "format" INTEGER NOT NULL,
    "snapshot" JSON NOT NULL,
    "turnMs" INTEGER,
    "deadline" TIMESTAMP(3),
    "remindAt" TIMESTAMP(3),
    "shownRevision" INTEGER NOT NULL DEFAULT -1,
    "redrawAt" TIMESTAMP(3),
    "failedDraws" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),
    "endReason" TEXT,
    "winner" INTEGER,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "isComputer" BOOLEAN NOT NULL DEFAULT false,
    "remark" TEXT,
    "panelToken" TEXT,
    "panelExpiresAt" TIMESTAMP(3),

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("matchId","seat")
);

-- CreateTable
CREATE TABLE "MatchLog" (
    "matchId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "prompt" INTEGER,
    "seat" INTEGER,
    "action" TEXT,
    "format" INTEGER NOT NULL,
    "events" JSON NOT NULL,

    CONSTRAINT "MatchLog_pkey" PRIMARY KEY ("matchId","revision")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "shardCount" INTEGER NOT NULL,
    "shardId" INTEGER NOT NULL,
    "beatAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("shardCount","shardId")
);

-- CreateTable
CREATE TABLE "Score" (
    "guildId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "reachedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Score_pkey" PRIMARY KEY ("userId","board","guildId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Match_liveKey_key" ON "Match"("liveKey");

-- CreateIndex
CREATE INDEX "Match_deadline_idx" ON "Match"("deadline");

-- CreateIndex
CREATE INDEX "Match_remindAt_idx" ON "Match"("remindAt");

-- CreateIndex
CREATE INDEX "Match_redrawAt_idx" ON "Match"("redrawAt");

-- CreateIndex
CREATE INDEX "Match_endedAt_idx" ON "Match"("endedAt");

-- CreateIndex
CREATE INDEX "Seat_userId_idx" ON "Seat"("userId");

-- CreateIndex
CREATE INDEX "Score_guildId_board_score_reachedAt_userId_idx" ON "Score"("guildId", "board", "score" DESC, "reachedAt", "userId");

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MatchLog" ADD CONSTRAINT "MatchLog_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;
