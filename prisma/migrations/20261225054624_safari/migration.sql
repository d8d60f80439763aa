-- CreateTable
CREATE TABLE "SafariTrainer" (
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "visits" INTEGER NOT NULL DEFAULT 0,
    "catches" INTEGER NOT NULL DEFAULT 0,
    "lastShared" TEXT,
    "sharedAt" TIMESTAMP(3),

    CONSTRAINT "SafariTrainer_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "SafariCatch" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "species" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "attackDv" INTEGER NOT NULL,
    "defenseDv" INTEGER NOT NULL,
    "speedDv" INTEGER NOT NULL,
    "specialDv" INTEGER NOT NULL,
    "nickname" TEXT,
    "version" TEXT NOT NULL,
    "area" TEXT NOT NULL,
    "caughtAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SafariCatch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SafariSpecies" (
    "userId" TEXT NOT NULL,
    "species" INTEGER NOT NULL,
    "firstCaughtAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SafariSpecies_pkey" PRIMARY KEY ("userId","species")
);

-- CreateIndex
CREATE INDEX "SafariCatch_userId_idx" ON "SafariCatch"("userId");

ALTER TABLE "SafariCatch"
    ADD CONSTRAINT "SafariCatch_species_check" CHECK ("species" BETWEEN 1 AND 151),
    ADD CONSTRAINT "SafariCatch_level_check" CHECK ("level" BETWEEN 1 AND 100),
    ADD CONSTRAINT "SafariCatch_dvs_check" CHECK (("attackDv" | "defenseDv" | "speedDv" | "specialDv") BETWEEN 0 AND 15),
    ADD CONSTRAINT "SafariCatch_nickname_check" CHECK (char_length("nickname") BETWEEN 1 AND 10);
