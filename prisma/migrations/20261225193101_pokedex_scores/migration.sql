-- What was caught before the Pokédex had a leaderboard counts on it, in each server where the member caught something.
INSERT INTO "Score" ("guildId", "board", "userId", "score", "reachedAt")
SELECT "guildId", 'journey-pokedex', "userId", "owned", "at"
FROM (SELECT DISTINCT "guildId", "userId" FROM "Score" WHERE "board" IN ('safari', 'journey-pokedex')) servers
JOIN (SELECT "userId", count(*) AS "owned", max("firstOwnedAt") AS "at" FROM "OwnedSpecies" GROUP BY "userId") pokedexes USING ("userId")
ON CONFLICT ("userId", "board", "guildId") DO UPDATE SET "score" = excluded."score";
