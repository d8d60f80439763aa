-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "team" JSON;

-- CreateTable
CREATE TABLE "Team" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "slot" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "members" JSON NOT NULL,

    CONSTRAINT "Team_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RefusedPaste" (
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "RefusedPaste_pkey" PRIMARY KEY ("userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Team_userId_slot_key" ON "Team"("userId", "slot");

-- CreateIndex
CREATE UNIQUE INDEX "Team_userId_nameKey_key" ON "Team"("userId", "nameKey");

-- With the unique key on the slot, no race can leave a user with more than 24 teams and one under construction.
ALTER TABLE "Team" ADD CONSTRAINT "Team_slot_check" CHECK ("slot" BETWEEN 0 AND 24);

-- An erased member leaves no nicknames behind.
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_team_check" CHECK ("team" IS NULL OR "userId" IS NOT NULL);
