
// The search for manners that the validator's own checks allow.

// strict ends a round at its first failure, for a validator that crashes if it goes on.
static bool strict, probing;
// namesCases says that the validator has called setTestCase.
static bool namesCases;
static Bits luck;
static char **arguments;
static clock_t deadline;
// mostRounds bounds how often refused values are chosen again. At a large size only what settles quickly will do.
static int mostRounds = 200;

inline Bits roll(Bits sides) { return scramble(goal.seed, luck++) % sides; }

// fail has the values that were just read chosen again in the next round, if they are few.
inline void fail() {
    const Number mostSalted = 8;
    if (given) return;
    if (round.failures++ == 0) memcpy(round.culprits, round.recent, sizeof round.recent);
    if (round.values - round.unchecked <= mostSalted && !probing) {
        for (Number value = round.unchecked; value < round.values; value++) salt(value);
    }
    if (strict || (round.onlyHeads && !probing)) throw Stop();
}

// play runs the validator once, and reports whether each site read as much as it expected to.
inline bool play() {
    round = Round();
    round.onlyHeads = true;
    textLength = 0;
    lastLabelled = nullptr;
    for (std::string &names : labels) {
        if (names.empty() && &names > labels + 4) break;
        names.clear();
    }
    for (int i = 0; i < siteCount; i++) {
        sites[i].reads = sites[i].deckSize = 0;
        sites[i].stretch = -1;
        sites[i].extent = Extent();
    }
    try {
        int (*validator)(int, char **) = main;
        round.failures += validator(1, arguments) != 0;
    } catch (...) {
        if (round.failures++ == 0) memcpy(round.culprits, round.recent, sizeof round.recent);
        round.stopped = true;
    }
    bool asExpected = true;
    for (int i = 0; i < siteCount; i++) {
        Way way = manners.of[i].way;
        if (round.stopped && sites[i].extent.run <= sites[i].expected.run) continue;
        if (way >= Sorted && way <= Snake && memcmp(&sites[i].extent, &sites[i].expected, sizeof(Extent)) != 0) asExpected = false;
        sites[i].expected = sites[i].extent;
    }
    return asExpected;
}

// badness is 0 for a legal input. Of two rounds that stopped, the one that got further is better.
inline double badness() {
    const double stopped = 1e9;
    if (round.overflowed) return 2 * stopped;
    return round.stopped ? stopped - double(round.values) : double(round.failures);
}

// attempt plays the present manners, and chooses refused values again for as long as that helps.
inline double attempt() {
    const Number few = 2000;
    if (salts) memset(salts, 0, size_t(saltCount));
    if (!play()) {
        if (salts) memset(salts, 0, size_t(saltCount));
        play();
    }
    double best = badness();
    for (int idle = 0, rounds = 0; badness() > 0 && !round.overflowed && clock() < deadline && rounds < mostRounds; idle++, rounds++) {
        bool hasSalted = false;
        for (Number value = 0; value < saltCount && value < round.values && !hasSalted; value++) hasSalted = salts[value];
        if (!hasSalted || round.onlyHeads || idle > (round.values < few ? 25 : 3)) break;
        play();
        if (badness() < best) idle = -1;
        best = std::min(best, badness());
    }
    return badness();
}

inline Manner mannerOf(Way way, Bits knob) {
    Manner m = Manner();
    m.way = way;
    m.knob = knob;
    m.frame = -1;
    return m;
}

inline int slotCount(const Site &s) { return Bits(s.high) - Bits(s.low) < slots ? int(s.high - s.low) + 1 : slots; }

// mostly has one value fill a board, and every other come a few times.
inline Manner mostly(const Site &s, int slot) {
    Manner m = mannerOf(Weighted, roll(1 << 20));
    for (Plenty &each : m.plenty) each = goal.size == Largest || roll(2) ? Thrice : Once;
    m.plenty[within(slot, 0, slotCount(s) - 1)] = Common;
    return m;
}

inline Manner anyManner(const Site &s) {
    if (steers(s) && (s.isSize || roll(4) > 0)) {
        const Way ways[] = {Aimed, NearlyAimed, NearlyAimed, Fraction, AnyMagnitude, LikeHead, LikeHead, Lowest};
        return mannerOf(ways[roll(8)], roll(1 << 20));
    }
    if (roll(slotCount(s) < slots ? 2 : 8) > 0) return mannerOf(Way(roll(Snake)), roll(1 << 20));
    Manner m = mannerOf(Weighted, roll(1 << 20));
    for (Plenty &each : m.plenty) each = Plenty(roll(Common + 1));
    m.plenty[roll(Bits(slotCount(s)))] = Common;
    return m;
}

// firstManner is what the goal's shape asks of a site.
inline Manner firstManner(const Site &s) {
    if (probing) return mannerOf(Probe, 0);
    Bits knob = s.part == Letter ? 8 * roll(1 << 20) : roll(1 << 20);
    if (s.isUnbounded) return mannerOf(LikeHead, 0);
    if (steers(s) && goal.shape == Mixed && roll(3) == 0) return mannerOf(Lowest, knob);
    if (s.isSize || (s.isHead && goal.size != Small)) return mannerOf(Aimed, knob);
    if (goal.size == Smallest) return mannerOf(Lowest, knob);
    // Sites that follow one another take turns, so that two of them make the edges of a chain or a tree.
    Bits turn = 0;
    for (const Site *other = &s; other > sites && !steers(other[-1]) && other[-1].line == s.line; other--) turn++;
    const Way ends[] = {Lowest, Highest, EitherEnd, Uniform};
    switch (goal.shape) {
    case AllHigh: return mannerOf(Highest, knob);
    case AllLow: return mannerOf(Lowest, knob);
    case Rising: return s.expected.columns > 1 ? mannerOf(Sorted, knob) : mannerOf(Counting, turn);
    case Descending: return mannerOf(Falling, knob);
    case Sparse: return s.isHead ? mannerOf(Aimed, knob) : mostly(s, 0);
    case Dense: return s.isHead ? mannerOf(Aimed, knob) : mostly(s, slots - 1);
    case Winding: return mannerOf(s.expected.rows > 1 && s.expected.columns > 1 ? Snake : Shuffled, goal.seed);
    case Tree: return mannerOf(turn == 0 ? Earlier : turn == 1 ? Counting : Uniform, 1);
    case Ends: return mannerOf(EitherEnd, knob);
    case Mixed: return mannerOf(ends[roll(4)], knob);
    default: return mannerOf(goal.size == Small && roll(2) ? Little : Uniform, knob);
    }
}

// probe learns which sites are heads and sizes, by changing one at a time.
inline void probe() {
    probing = true;
    manners.lastLine = LLONG_MAX;
    play();
    if (round.overflowed) {
        manners.lastLine = 6;
        play();
    }
    for (int i = 0; i < siteCount; i++) {
        const char *name = sites[i].name;
        bool isNamedSo = (toupper(name[0]) == 'T' && (!name[1] || strchr("cC_", name[1]))) || strstr(name, "test") || strstr(name, "case");
        sites[i].countsCases = i == 0 && (namesCases || isNamedSo);
    }
    play();
    Number amount = round.values;
    bool isSize[mostSites] = {}, isHead[mostSites] = {};
    for (int i = 0; i < siteCount; i++) isHead[i] = sites[i].reads == 1 && sites[i].part != Letter && sites[i].part != Branch;
    for (int i = 0; i < siteCount; i++) {
        manners.of[i].way = OtherProbe;
        play();
        manners.of[i].way = Probe;
        isSize[i] = sites[i].part == Length || (sites[i].part == Value && round.values != amount && (isHead[i] || sites[i].high - 3 > sites[i].low));
    }
    play();
    for (int i = 0; i < siteCount; i++) {
        sites[i].isHead = isHead[i];
        sites[i].isSize = isSize[i];
        sites[i].countsCases = sites[i].countsCases && isSize[i];
    }
    probing = false;
}

// worked holds the manners of the last legal input.
static Manners worked;
static bool hasWorked;

inline void change(int site) {
    Manner &m = manners.of[site];
    if (hasWorked && roll(4) == 0) {
        m = worked.of[site];
        m.knob += 8 * 48 * roll(1000); // no way takes its kind from these bits
    } else if (m.way != Weighted || roll(4) == 0) {
        m = anyManner(sites[site]);
    } else if (roll(5) == 0) {
        m.frame = int(roll(Bits(slotCount(sites[site]) + 1))) - 1;
    } else {
        m.plenty[roll(Bits(slotCount(sites[site])))] = Plenty(roll(Common + 1));
    }
}

// suspect returns a site to change. Smaller sizes hide most faults, so they are changed only where nothing else may do.
inline int suspect(const Round &failed, bool sparesSizes) {
    int site = 0;
    for (int tries = 0; tries < 50; tries++) {
        site = roll(2) ? failed.culprits[roll(4)] : int(roll(Bits(siteCount)));
        if (failed.overflowed ? sites[site].isSize : failed.onlyHeads ? steers(sites[site]) : !sparesSizes || !sites[site].isSize) break;
    }
    return site;
}

// climb changes a site or two at a time, and keeps what is no worse. It leaves a legal input as the last one made.
inline bool climb(int mostAttempts) {
    clock_t began = clock();
    double best = attempt();
    Round failed = round;
    for (int i = 0; best > 0 && i < mostAttempts && siteCount > 0 && clock() < deadline; i++) {
        Manners before = manners;
        bool isEarly = 3 * i < 2 * mostAttempts && 2 * (clock() - began) < deadline - began;
        int site = suspect(failed, isEarly);
        change(site);
        if (roll(3) == 0) change(suspect(failed, isEarly));
        if (roll(8) == 0 && site + 1 < siteCount && !steers(sites[site]) && !steers(sites[site + 1])) {
            bool isTree = roll(2);
            manners.of[site] = mannerOf(isTree ? Earlier : Carrying, roll(1000));
            manners.of[site + 1] = mannerOf(Counting, 1);
        }
        if (manners.lastLine != LLONG_MAX && roll(3) == 0) manners.lastLine = 1 + Number(roll(goal.size == Largest ? 60 : 12));
        double now = attempt();
        if (now <= best || roll(50) == 0) {
            best = now;
            failed = round;
        } else {
            manners = before;
        }
    }
    return best == 0;
}

// regrow gives back to each size what it can have of its aim.
inline bool regrow() {
    bool isLast = true;
    for (int i = 0; i < siteCount && clock() < deadline; i++) {
        Manner before = manners.of[i];
        if (!steers(sites[i]) || before.way == Aimed || before.way == NearlyAimed || sites[i].isUnbounded || goal.shape == Mixed) continue;
        manners.of[i].way = Aimed;
        isLast = attempt() == 0;
        if (!isLast) manners.of[i] = before;
    }
    if (isLast) return true;
    deadline += CLOCKS_PER_SEC;
    return attempt() == 0;
}

const size_t smallBytes = 1 << 18, largeBytes = 12 << 20;

inline bool makeSmall(int mostAttempts) {
    mostBytes = smallBytes;
    for (int i = 0; i < siteCount; i++) manners.of[i] = firstManner(sites[i]);
    if (!climb(mostAttempts)) return false;
    worked = manners;
    hasWorked = true;
    return true;
}

// makeLarge learns its manners on a small input, where an attempt is cheap.
inline bool makeLarge(int mostAttempts) {
    int known = siteCount;
    for (int i = 0; i < known; i++) manners.of[i] = firstManner(sites[i]);
    Manners wanted = manners;
    goal.size = Small;
    goal.reach = 40;
    mostBytes = smallBytes;
    mostRounds = 3;
    clock_t whole = deadline;
    deadline -= (deadline - clock()) * 2 / 3;
    climb(mostAttempts);
    deadline = whole;
    goal.size = Largest;
    mostBytes = largeBytes;
    mostRounds = 200;
    for (int i = 0; i < known; i++) {
        if (steers(sites[i]) && !sites[i].isUnbounded) manners.of[i] = wanted.of[i];
    }
    return climb(mostAttempts) && regrow();
}
