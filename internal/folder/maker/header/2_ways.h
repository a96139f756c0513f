
// How each Way chooses a value.

// sideOfStrip finds what a square board hides: a height that is taken for the width, or a ring that is much longer than it is wide.
inline Number sideOfStrip(const Site &s, Bits bits, Number start, Number high) {
    const Number shortest = 12, longest = 20, narrow = 2;
    bool isLong = (&s - sites) % 2 == goal.strip - 1;
    Number more = isLong ? anyOf(bits, shortest, longest) : anyOf(bits, 0, narrow);
    return high - start < more ? high : start + more;
}

// aim is what the goal asks of a size.
inline Number aim(const Site &s, Bits bits, Number low, Number high) {
    const Number mostCases = 10;
    Number start = within(0, low, high), near = high - start < goal.reach ? high : start + goal.reach;
    if (s.countsCases) return within(goal.size == Small || goal.shape == Mixed ? anyOf(bits, 1, goal.size == Small ? 3 : mostCases) : 1, low, high);
    if (goal.size == Smallest) return low;
    if (goal.size == Small && goal.strip > 0 && s.isHead && s.isSize) return sideOfStrip(s, bits, start, high);
    if (goal.size == Small) return anyOf(bits, start + (near - start) / 3, near);
    return goal.share >= 1 ? high : within(Number(double(high) * goal.share + 0.5), low, high);
}

inline Number steeringValue(const Site &s, const Manner &m, Bits bits, Number low, Number high) {
    Number aimed = aim(s, bits, low, high), start = within(0, low, high);
    switch (m.way) {
    case NearlyAimed: return within(aimed - anyOf(bits, 1, 3), low, high);
    case Fraction: return within(m.knob % 3 == 0 ? Number(std::sqrt(std::fabs(double(aimed)))) : aimed / anyOf(m.knob / 3, 2, 10), low, high);
    case AnyMagnitude: return within(Number(std::pow(std::fabs(double(aimed)) + 1, double(bits % 1000) / 1000)), low, high);
    case LikeHead: {
        if (round.headCount == 0) return aimed;
        Number head = round.heads[round.headCount - 1 - m.knob % Bits(round.headCount)];
        const Number offsets[] = {0, 0, 0, -1, 1, head};
        return within(head + offsets[m.knob / 8 % 6], low, high);
    }
    case Probe: return s.countsCases ? within(1, low, high) : high - start < 3 ? high : start + 3;
    case OtherProbe: return high - start < 3 ? low : start + 2;
    default: return aimed;
    }
}

inline Number slotValue(int slot, Bits bits, Number low, Number high) {
    if (Bits(high) - Bits(low) < slots) return slot <= high - low ? low + slot : high;
    return slot == 0 ? low : slot == slots - 1 ? high : slot == 1 ? within(0, low, high) : anyOf(bits, low, high);
}

// weighted keeps the first and the last cell plain, since a path often joins them.
inline Number weighted(Site &s, const Manner &m, Bits bits, Number low, Number high) {
    int count = Bits(high) - Bits(low) < slots ? int(high - low) + 1 : slots;
    const Extent &e = s.expected;
    bool onBorder = s.row == 0 || s.column == 0 || s.row == e.rows - 1 || s.column == e.columns - 1;
    if (m.frame >= 0 && onBorder) return slotValue(m.frame, bits, low, high);
    if (s.index == 0 || s.index >= s.nextRare) {
        int found = -1;
        s.nextRare = LLONG_MAX;
        for (int slot = 0; slot < count; slot++) {
            for (int i = 0; i < (m.plenty[slot] == Once ? 1 : m.plenty[slot] == Thrice ? 3 : 0); i++) {
                Number &at = s.rare[slot][i];
                if (s.index == 0) at = anyOf(scramble(goal.seed + m.knob, Bits(slot * 3 + i)), 0, e.run > 0 ? e.run - 1 : 0);
                if (at >= 0 && at <= s.index && found < 0) {
                    found = slot;
                    at = -1;
                }
                if (at >= 0 && at < s.nextRare) s.nextRare = at;
            }
        }
        if (found >= 0) return slotValue(found, bits, low, high);
    }
    const int weights[] = {0, 0, 0, 1, 5};
    int total = 0, commonest = 0;
    for (int slot = 0; slot < count; slot++) {
        total += weights[m.plenty[slot]];
        if (m.plenty[slot] > m.plenty[commonest]) commonest = slot;
    }
    if (total == 0 || s.index == 0 || s.index == e.run - 1) return slotValue(commonest, bits, low, high);
    int slot = 0;
    for (int left = int(bits >> 32 & 0xFFFF) % total; left >= weights[m.plenty[slot]]; slot++) left -= weights[m.plenty[slot]];
    return slotValue(slot, bits, low, high);
}

// snake is one corridor that winds through a board. Where the range is wide, it runs downhill.
inline Number snake(const Site &s, const Manner &m, Number low, Number high) {
    Number width = s.expected.columns, lap = s.row / 2;
    Number along = lap % 2 == 0 ? s.column : width - 1 - s.column;
    bool isOpen = s.row % 2 == 0 || along == width - 1 || s.row == s.expected.rows - 1;
    if (Bits(high) - Bits(low) >= slots) return isOpen ? within(high - 1 - lap * (width + 1) - along - s.row % 2, low, high) : high;
    return isOpen == (m.knob % 2 == 0) ? low : m.knob % 2 == 0 ? within(low + 1, low, high) : high;
}

inline Number shuffled(Site &s, Bits bits, Number low, Number high) {
    if (Bits(high) - Bits(low) > Bits(8 * s.expected.run + 64)) return anyOf(bits, low, high);
    Number size = high - low + 1;
    if (size != s.deckSize) {
        s.deck = (int *)realloc(s.deck, size_t(size) * sizeof(int));
        s.deckSize = size;
        for (int i = 0; i < size; i++) s.deck[i] = i;
    }
    Number next = s.index % size, drawn = anyOf(bits, next, size - 1);
    int card = s.deck[drawn];
    s.deck[drawn] = s.deck[next];
    s.deck[next] = card;
    return low + card;
}

// spread is the index-th of values that rise evenly through a range.
inline Number spread(Number index, Number count, Number low, Number high) {
    long double step = ((long double)high - (long double)low + 1) / (long double)(count > 0 ? count : 1);
    long double value = (long double)low + std::floor(step * (long double)index + 1e-9L);
    return value >= (long double)high ? high : value <= (long double)low ? low : Number(value);
}

inline Number valueIn(Site &s, const Manner &m, Bits bits, Number low, Number high) {
    const Number little = 9;
    Bits width = Bits(high) - Bits(low) + 1;
    Number middle = within(0, low, high);
    if (width == 0) width--;
    switch (m.way) {
    case Uniform: return anyOf(bits, low, high);
    case Lowest: return low;
    case Highest: return high;
    case EitherEnd: return bits % 2 ? low : high;
    case Little: return anyOf(bits, low < 0 && middle - little > low ? middle - little : low, high - little > middle ? middle + little : high);
    case Counting: return low + Number((Bits(s.index) + m.knob % 2) % width);
    case Carrying: return low + Number(Bits(s.index) / width % width);
    case Earlier: return low + Number(bits % Bits(s.index + 1) % width);
    case Sorted: return spread(s.index, s.expected.run, low, high);
    case Falling: return spread(s.expected.run - 1 - s.index, s.expected.run, low, high);
    case Shuffled: return shuffled(s, bits, low, high);
    case Weighted: return weighted(s, m, bits, low, high);
    case Snake: return snake(s, m, low, high);
    case Symmetric:
        if (s.row == s.column) return m.knob % 4 == 0 ? high : middle;
        return anyOf(scramble(goal.seed + Bits(s.row * s.column), Bits(s.row + s.column)), m.knob % 4 == 1 && middle < high ? middle + 1 : low, high);
    case AbovePrevious: return round.previous >= high ? high : anyOf(bits, within(round.previous + 1, low, high), high);
    case BelowPrevious: return round.previous <= low ? low : anyOf(bits, low, within(round.previous - 1, low, high));
    default: return steeringValue(s, m, bits, low, high);
    }
}

// salts counts, for each value of the input, how often a check has refused it.
static unsigned char *salts;
static Number saltCount;

inline void salt(Number value) {
    if (value >= saltCount) {
        Number room = 2 * value + 64;
        salts = (unsigned char *)realloc(salts, size_t(room));
        memset(salts + saltCount, 0, size_t(room - saltCount));
        saltCount = room;
    }
    salts[value] = (unsigned char)(salts[value] % 255 + 1);
}

// chosenAgain is for a value that was refused.
inline Number chosenAgain(Bits bits, Number low, Number high) {
    switch (bits >> 56 & 15) {
    case 0: return low;
    case 1: return high;
    case 2: return within(0, low, high);
    case 3: return within(round.previous, low, high);
    case 4: return within(anyOf(bits, -1, 9), low, high);
    default: return anyOf(bits, low, high);
    }
}

// arrive moves a site on to its next cell.
inline void arrive(Site &s, Number low, Number high) {
    if (s.stretch != round.stretch) {
        s.stretch = round.stretch;
        s.index = s.row = s.column = 0;
    } else {
        s.index++;
        s.row += s.line != round.line;
        s.column = s.line != round.line ? 0 : s.column + 1;
    }
    s.line = round.line;
    s.low = low;
    s.high = high;
    if (s.index >= s.extent.run) s.extent.run = s.index + 1;
    if (s.row >= s.extent.rows) s.extent.rows = s.row + 1;
    if (s.column >= s.extent.columns) s.extent.columns = s.column + 1;
    if (round.checked) round.unchecked = round.values;
    round.checked = false;
}

inline Number leave(Site &s, Number value) {
    if (s.reads++ == 0 || value > s.largest) s.largest = value;
    int number = int(&s - sites);
    if (round.recent[0] != number) {
        memmove(round.recent + 1, round.recent, sizeof round.recent - sizeof(int));
        round.recent[0] = number;
    }
    round.values++;
    round.previous = value;
    round.onlyHeads = round.onlyHeads && steers(s);
    if (s.isSize && s.part == Value) round.stretch++;
    if (steers(s) && s.part == Value && !s.countsCases) {
        if (round.headCount == 8) round.headCount = 0;
        round.heads[round.headCount++] = value;
    }
    return value;
}

inline Number choose(Site &s, Number low, Number high) {
    if (low > high) throw Stop();
    arrive(s, low, high);
    const Manner &m = manners.of[&s - sites];
    Bits bits = scramble(goal.seed + m.knob, Bits(round.values));
    if (round.line >= manners.lastLine) return leave(s, manners.lastLine % 2 ? low : within(0, low, high));
    if (round.values < saltCount && salts[round.values] && !steers(s)) return leave(s, chosenAgain(scramble(bits, salts[round.values]), low, high));
    return leave(s, valueIn(s, m, bits, low, high));
}
