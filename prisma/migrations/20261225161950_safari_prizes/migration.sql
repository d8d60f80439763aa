-- AlterTable
ALTER TABLE "SafariTrainer" ADD COLUMN     "prizes" TEXT[] DEFAULT ARRAY[]::TEXT[];
