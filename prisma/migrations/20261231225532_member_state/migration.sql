-- CreateTable
CREATE TABLE "MemberState" (
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "state" JSON NOT NULL DEFAULT '{}',

    CONSTRAINT "MemberState_pkey" PRIMARY KEY ("userId","name")
);
