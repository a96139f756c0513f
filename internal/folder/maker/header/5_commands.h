
// What package maker asks for, and the form of the answer. See maker.go.

inline void print() {
    for (int i = 0; i < siteCount; i++) {
        const Site &s = sites[i];
        if (s.reads == 0 || !steers(s) || s.isUnbounded) continue;
        const char *kind = s.countsCases ? "cases" : s.part == Length ? "length" : s.isSize ? "size" : "value";
        printf("%s %lld %lld %s\n", kind, s.largest, s.high, s.name);
    }
    for (Number line = 0; line < round.line && line < labelledLines; line++) printf("line%s\n", labels[line].c_str());
    printf("text %llu\n", (unsigned long long)textLength);
    fwrite(text, 1, textLength, stdout);
    fflush(stdout);
}

inline void printSmall(Bits firstSeed, int count) {
    const int attempts = 400, mostMisses = 12, stripsApart = 7;
    for (int i = 0, misses = 0; i < count && clock() < deadline && (hasWorked || misses < mostMisses); i++) {
        goal = Goal{firstSeed + Bits(i) == 0 ? Smallest : Small, i % 2 ? Random : Shape(i / 2 % shapeCount), firstSeed + Bits(i), 1, 3 + i % 8};
        if (i % stripsApart == stripsApart - 1) goal.strip = 1 + i / stripsApart % 2;
        if (makeSmall(attempts)) print();
        else misses++;
    }
}

// printLarge changes one site for each of the tweaks.
inline void printLarge(char **tweaks) {
    const int attempts = 1500;
    bool isLegal = makeLarge(attempts);
    for (; isLegal && *tweaks && siteCount > 0; tweaks++) {
        luck = strtoull(*tweaks, nullptr, 10) << 20;
        change(int(roll(Bits(siteCount))));
        isLegal = climb(attempts);
    }
    if (isLegal) print();
}

// run takes: strict or lenient, the milliseconds allowed, and then one of
//   small SEED COUNT
//   large SEED SHAPE SHARE TWEAK...
//   read
inline void run(char **argv) {
    arguments = argv;
    strict = strcmp(argv[1], "strict") == 0;
    deadline = clock() + clock_t(atof(argv[2]) / 1000 * CLOCKS_PER_SEC);
    goal = Goal{Small, Random, 0, 1, 3};
    mostBytes = smallBytes;
    probe();
    if (strcmp(argv[3], "small") == 0) {
        printSmall(strtoull(argv[4], nullptr, 10), atoi(argv[5]));
    } else if (strcmp(argv[3], "large") == 0) {
        goal = Goal{Largest, Shape(atoi(argv[5])), strtoull(argv[4], nullptr, 10), atof(argv[6]), 0};
        printLarge(argv + 7);
    } else {
        std::string input;
        char buffer[4096];
        for (size_t length; (length = fread(buffer, 1, sizeof buffer, stdin)) > 0;) input.append(buffer, length);
        given = input.c_str();
        play();
        print();
    }
}

} // namespace gridsim
