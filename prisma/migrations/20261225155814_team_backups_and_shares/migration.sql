-- CreateTable
CREATE TABLE "TeamBackup" (
    "userId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "backup" JSON NOT NULL,

    CONSTRAINT "TeamBackup_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "SharedTeam" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "members" JSON NOT NULL,
    "sharedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SharedTeam_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SharedTeam_userId_sharedAt_idx" ON "SharedTeam"("userId", "sharedAt");
