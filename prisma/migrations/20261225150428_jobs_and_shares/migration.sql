-- CreateTable
CREATE TABLE "Job" (
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "userId" TEXT,
    "payload" JSON NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "scheduledAt" TIMESTAMP(3) NOT NULL,
    "keepsTime" BOOLEAN NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "claim" TEXT,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("kind","key")
);

-- CreateTable
CREATE TABLE "Share" (
    "userId" TEXT NOT NULL,
    "feature" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "sharedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Share_pkey" PRIMARY KEY ("userId","feature")
);

-- CreateIndex
CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");

-- CreateIndex
CREATE INDEX "Job_userId_idx" ON "Job"("userId");

-- Safari and Plants each kept a share's time in a column of their own.
INSERT INTO "Share" ("userId", "feature", "subject", "sharedAt")
SELECT "userId", 'plants', '', "sharedAt" FROM "Garden" WHERE "sharedAt" IS NOT NULL
UNION ALL
SELECT "userId", 'safari', "lastShared", "sharedAt" FROM "SafariTrainer" WHERE "sharedAt" IS NOT NULL;

-- AlterTable
ALTER TABLE "Garden" DROP COLUMN "sharedAt";

-- AlterTable
ALTER TABLE "SafariTrainer" DROP COLUMN "lastShared",
DROP COLUMN "sharedAt";
