-- CreateTable
CREATE TABLE "Ranking" (
    "rules" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "seed" INTEGER NOT NULL,
    "standings" JSON NOT NULL,
    "finishedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Ranking_pkey" PRIMARY KEY ("rules","data","seed")
);
