-- CreateTable
CREATE TABLE "TradeRecord" (
    "userId" TEXT NOT NULL,
    "tradeId" TEXT NOT NULL,
    "pokemonId" TEXT NOT NULL,
    "species" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "wasReceived" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TradeRecord_pkey" PRIMARY KEY ("userId","tradeId","pokemonId")
);

-- CreateIndex
CREATE INDEX "BagLedger_userId_at_source_item_idx" ON "BagLedger"("userId", "at", "source", "item");
