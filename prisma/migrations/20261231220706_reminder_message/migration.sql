-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "reminderId" TEXT;
