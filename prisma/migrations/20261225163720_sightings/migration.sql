CREATE TABLE "SightingChannel" (
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "unanswered" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "SightingChannel_pkey" PRIMARY KEY ("guildId")
);

CREATE TABLE "Sighting" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "species" INTEGER NOT NULL CHECK ("species" BETWEEN 1 AND 151),
    "level" INTEGER NOT NULL CHECK ("level" BETWEEN 1 AND 100),
    "terrain" TEXT NOT NULL,
    "appearedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Sighting_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "SightingTry" (
    "sightingId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "pokemonId" TEXT,

    CONSTRAINT "SightingTry_pkey" PRIMARY KEY ("sightingId","userId")
);

CREATE INDEX "Sighting_guildId_appearedAt_idx" ON "Sighting"("guildId", "appearedAt");

CREATE INDEX "SightingTry_userId_idx" ON "SightingTry"("userId");

ALTER TABLE "SightingTry" ADD CONSTRAINT "SightingTry_sightingId_fkey" FOREIGN KEY ("sightingId") REFERENCES "Sighting"("id") ON DELETE CASCADE ON UPDATE CASCADE;
