-- AlterTable
ALTER TABLE "BattleResult" ADD COLUMN     "isVoid" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "season" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "ServerSettings" ADD COLUMN     "hidesNames" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "logChannelId" TEXT;

-- CreateTable
CREATE TABLE "Ban" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "bannedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Ban_pkey" PRIMARY KEY ("guildId","userId")
);

-- CreateTable
CREATE TABLE "Season" (
    "guildId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "closedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("guildId","number")
);

-- CreateIndex
CREATE INDEX "Ban_userId_idx" ON "Ban"("userId");

-- CreateIndex
CREATE INDEX "BattleResult_guildId_endedAt_idx" ON "BattleResult"("guildId", "endedAt");
