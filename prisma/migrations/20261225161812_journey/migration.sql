-- CreateTable
CREATE TABLE "Journey" (
    "userId" TEXT NOT NULL,
    "prompt" INTEGER NOT NULL DEFAULT 0,
    "progress" JSON NOT NULL,
    "receipt" JSON NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Journey_pkey" PRIMARY KEY ("userId")
);

ALTER TABLE "Journey" ADD CONSTRAINT "Journey_prompt_check" CHECK ("prompt" >= 0);
