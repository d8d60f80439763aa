-- CreateTable
CREATE TABLE "Garden" (
    "userId" TEXT NOT NULL,
    "prompt" INTEGER NOT NULL DEFAULT 0,
    "team" JSON NOT NULL,
    "fought" JSON NOT NULL,
    "encounters" JSON NOT NULL,
    "difficulty" INTEGER NOT NULL,
    "openDifficulty" INTEGER NOT NULL,
    "towerRun" JSON NOT NULL,
    "bestTowerStage" INTEGER NOT NULL,
    "lesserPacksDay" INTEGER NOT NULL,
    "lesserPacks" INTEGER NOT NULL,
    "sharedAt" TIMESTAMP(3),

    CONSTRAINT "Garden_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "GardenPlant" (
    "userId" TEXT NOT NULL,
    "species" TEXT NOT NULL,
    "level" INTEGER NOT NULL,
    "xp" INTEGER NOT NULL,
    "stage" INTEGER NOT NULL,
    "seedTakenAt" TIMESTAMP(3),

    CONSTRAINT "GardenPlant_pkey" PRIMARY KEY ("userId","species")
);

-- CreateTable
CREATE TABLE "GardenHolding" (
    "userId" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "GardenHolding_pkey" PRIMARY KEY ("userId","item")
);

-- CreateTable
CREATE TABLE "GardenLedger" (
    "userId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "change" INTEGER NOT NULL,
    "balance" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GardenLedger_pkey" PRIMARY KEY ("userId","source","item")
);

-- CreateTable
CREATE TABLE "GardenCrop" (
    "userId" TEXT NOT NULL,
    "plot" INTEGER NOT NULL,
    "species" TEXT NOT NULL,
    "stagesGrown" INTEGER NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GardenCrop_pkey" PRIMARY KEY ("userId","plot")
);

-- CreateTable
CREATE TABLE "TowerPrize" (
    "userId" TEXT NOT NULL,
    "stage" INTEGER NOT NULL,
    "paidAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TowerPrize_pkey" PRIMARY KEY ("userId","stage")
);

-- AddForeignKey
ALTER TABLE "GardenPlant" ADD CONSTRAINT "GardenPlant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Garden"("userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GardenHolding" ADD CONSTRAINT "GardenHolding_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Garden"("userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GardenLedger" ADD CONSTRAINT "GardenLedger_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Garden"("userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GardenCrop" ADD CONSTRAINT "GardenCrop_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Garden"("userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TowerPrize" ADD CONSTRAINT "TowerPrize_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Garden"("userId") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Garden" ADD CONSTRAINT "Garden_in_range" CHECK (
    "difficulty" BETWEEN 1 AND "openDifficulty" AND "openDifficulty" <= 5 AND "bestTowerStage" BETWEEN 0 AND 20 AND "lesserPacks" >= 0
);
ALTER TABLE "GardenPlant" ADD CONSTRAINT "GardenPlant_in_range" CHECK ("level" BETWEEN 1 AND 30 AND "stage" BETWEEN 1 AND 3 AND "xp" >= 0);
ALTER TABLE "GardenHolding" ADD CONSTRAINT "GardenHolding_not_negative" CHECK ("count" >= 0);
ALTER TABLE "GardenHolding" ADD CONSTRAINT "GardenHolding_keeps_the_plant" CHECK ("item" NOT LIKE 'plant:%' OR "count" >= 1);
ALTER TABLE "GardenHolding" ADD CONSTRAINT "GardenHolding_plots" CHECK ("item" <> 'plot' OR "count" BETWEEN 1 AND 5);
ALTER TABLE "GardenLedger" ADD CONSTRAINT "GardenLedger_in_range" CHECK ("change" <> 0 AND "balance" >= 0 AND "balance" >= "change");
ALTER TABLE "GardenCrop" ADD CONSTRAINT "GardenCrop_in_range" CHECK ("plot" BETWEEN 0 AND 4 AND "stagesGrown" >= 0);
ALTER TABLE "TowerPrize" ADD CONSTRAINT "TowerPrize_in_range" CHECK ("stage" BETWEEN 1 AND 20);
