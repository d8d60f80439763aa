-- AlterTable
ALTER TABLE "Garden" ADD COLUMN     "lineups" JSON NOT NULL DEFAULT '[]',
ADD COLUMN     "receipt" JSON,
ADD COLUMN     "strategy" TEXT NOT NULL DEFAULT 'balanced';
