-- CreateTable
CREATE TABLE "Streak" (
    "userId" TEXT NOT NULL,
    "wins" INTEGER NOT NULL,
    "best" INTEGER NOT NULL,
    "matchId" TEXT,

    CONSTRAINT "Streak_pkey" PRIMARY KEY ("userId")
);

ALTER TABLE "Streak" ADD CONSTRAINT "Streak_wins_check" CHECK ("wins" BETWEEN 0 AND "best");
