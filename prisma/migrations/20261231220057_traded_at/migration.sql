-- AlterTable
ALTER TABLE "Pokemon" ADD COLUMN     "tradedAt" TIMESTAMP(3);

-- Pokémon that were traded before now take the time of the trade that last brought them to their owner.
UPDATE "Pokemon" p SET "tradedAt" = received.at
FROM (
  SELECT "userId", "pokemonId", max(at) AS at FROM "TradeRecord" WHERE "wasReceived" GROUP BY "userId", "pokemonId"
) received
WHERE p.id = received."pokemonId" AND p."userId" = received."userId";
