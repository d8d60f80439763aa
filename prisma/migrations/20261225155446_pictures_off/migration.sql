-- AlterTable
ALTER TABLE "ServerSettings" ADD COLUMN     "picturesOff" BOOLEAN NOT NULL DEFAULT false;
