-- CreateTable
CREATE TABLE "ServerSettings" (
    "guildId" TEXT NOT NULL,
    "channelIds" TEXT[],
    "switchedOff" TEXT[],
    "turnSeconds" INTEGER,

    CONSTRAINT "ServerSettings_pkey" PRIMARY KEY ("guildId")
);
