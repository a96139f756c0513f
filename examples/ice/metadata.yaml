title: Ice
timeLimitMs: 1000
memoryLimitMb: 256
