-- Safari catches become Pokémon of any origin. No row is rewritten, so this is quick however many there are.
ALTER TABLE "SafariCatch" RENAME TO "Pokemon";
ALTER TABLE "Pokemon" RENAME CONSTRAINT "SafariCatch_pkey" TO "Pokemon_pkey";
ALTER TABLE "Pokemon" RENAME CONSTRAINT "SafariCatch_species_check" TO "Pokemon_species_check";
ALTER TABLE "Pokemon" RENAME CONSTRAINT "SafariCatch_level_check" TO "Pokemon_level_check";
ALTER TABLE "Pokemon" RENAME CONSTRAINT "SafariCatch_dvs_check" TO "Pokemon_dvs_check";
ALTER TABLE "Pokemon" RENAME CONSTRAINT "SafariCatch_nickname_check" TO "Pokemon_nickname_check";
DROP INDEX "SafariCatch_userId_idx";

ALTER TABLE "Pokemon"
    ALTER COLUMN "version" DROP NOT NULL,
    ADD COLUMN "progress" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "statExperience" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    ADD COLUMN "moves" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    ADD COLUMN "learned" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    ADD COLUMN "partySlot" INTEGER,
    ADD COLUMN "wasTraded" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "matchId" TEXT,
    ADD CONSTRAINT "Pokemon_progress_check" CHECK ("progress" >= 0),
    ADD CONSTRAINT "Pokemon_statExperience_check" CHECK (0 <= ALL("statExperience") AND 65535 >= ALL("statExperience")),
    ADD CONSTRAINT "Pokemon_moves_check" CHECK (cardinality("moves") <= 4 AND "moves" <@ "learned"),
    ADD CONSTRAINT "Pokemon_partySlot_check" CHECK ("partySlot" BETWEEN 0 AND 5);

CREATE UNIQUE INDEX "Pokemon_userId_partySlot_key" ON "Pokemon"("userId", "partySlot");

CREATE TABLE "OwnedSpecies" (
    "userId" TEXT NOT NULL,
    "species" INTEGER NOT NULL CHECK ("species" BETWEEN 1 AND 151),
    "firstOwnedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "OwnedSpecies_pkey" PRIMARY KEY ("userId","species")
);

INSERT INTO "OwnedSpecies" ("userId", "species", "firstOwnedAt")
SELECT "userId", "species", min("at") FROM (
    SELECT "userId", "species", "firstCaughtAt" AS "at" FROM "SafariSpecies"
    UNION ALL
    SELECT "userId", "species", "caughtAt" FROM "Pokemon"
) caught GROUP BY "userId", "species";

CREATE TABLE "BagItem" (
    "userId" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "count" INTEGER NOT NULL CHECK ("count" >= 0),

    CONSTRAINT "BagItem_pkey" PRIMARY KEY ("userId","item")
);

CREATE TABLE "BagLedger" (
    "userId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "change" INTEGER NOT NULL,
    "balance" INTEGER NOT NULL CHECK ("balance" >= 0),
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "BagLedger_pkey" PRIMARY KEY ("userId","source","item")
);
