-- CreateIndex
CREATE INDEX "GardenLedger_userId_at_source_item_idx" ON "GardenLedger"("userId", "at", "source", "item");
