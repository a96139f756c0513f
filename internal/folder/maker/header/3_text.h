
// The text of the input, which is being made or else read, and the words that testlib's patterns allow.

static char *text;
static size_t textLength, textRoom, mostBytes;
// given, if set, is an input to read in place of making one.
static const char *given;

// labels holds the names on each of the first lines.
const int labelledLines = 200;
static std::string labels[labelledLines];
static const Site *lastLabelled;

inline void put(char letter) {
    if (textLength == mostBytes) {
        round.overflowed = true;
        throw Stop();
    }
    if (textLength == textRoom) {
        textRoom = 2 * textRoom + 4096;
        text = (char *)realloc(text, textRoom);
    }
    text[textLength++] = letter;
}

inline void put(const char *letters) {
    while (*letters) put(*letters++);
}

inline void label(const Site &s) {
    if (round.line >= labelledLines || lastLabelled == &s || !s.name[0]) return;
    lastLabelled = &s;
    std::string &names = labels[round.line];
    if (names.size() < 100 && (names + " ").find(std::string(" ") + s.name + " ") == std::string::npos) names += std::string(" ") + s.name;
}

inline void separator(char letter) {
    if (!given) put(letter);
    else if (*given == letter) given++;
    if (letter != '\n') return;
    round.line++;
    round.checked = true;
    lastLabelled = nullptr;
}

inline std::string givenUpTo(const char *ends) {
    if (!*given) throw Stop();
    size_t length = strcspn(given, ends);
    given += length;
    return std::string(given - length, length);
}

inline Number number(Site &s, Number low, Number high) {
    label(s);
    if (given) {
        arrive(s, low, high);
        return leave(s, atoll(givenUpTo(" \n").c_str()));
    }
    Number value = choose(s, low, high);
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", value);
    put(digits);
    return value;
}

inline double real(Site &s, double low, double high, int decimals) {
    label(s);
    if (given) return atof(givenUpTo(" \n").c_str());
    double scale = std::pow(10.0, decimals), most = 1e15;
    double value = double(choose(s, Number(std::ceil(std::fmax(low * scale, -most))), Number(std::floor(std::fmin(high * scale, most))))) / scale;
    char digits[64];
    snprintf(digits, sizeof digits, "%.*f", decimals, value);
    put(digits);
    return value;
}

// Speller makes a word for a pattern, which it reads as it goes.
struct Speller {
    int line;
    const char *name;
    bool allowsSpace;

    // endOf returns what follows the letter, the class or the group that begins a pattern.
    static const char *endOf(const char *at) {
        if (*at == '\\' && at[1]) return at + 2;
        if (*at != '[' && *at != '(') return at + 1;
        char closer = *at == '[' ? ']' : ')';
        for (at++; *at && *at != closer;) at = closer == ')' || *at == '\\' ? endOf(at) : at + 1;
        return *at ? at + 1 : at;
    }

    // lettersOf gives a class that says what it is without one of the alphabets that inputs are often written in.
    int lettersOf(const char *at, const char *end, char *letters) const {
        bool listed[256] = {}, inverted = at[1] == '^';
        for (at += inverted ? 2 : 1; at < end - 1; at++) {
            at += *at == '\\';
            int first = (unsigned char)*at, last = first;
            if (at[1] == '-' && at + 2 < end - 1) {
                at += at[2] == '\\' ? 3 : 2;
                last = (unsigned char)*at;
            }
            for (int letter = first; letter <= last; letter++) listed[letter] = true;
        }
        const char *alphabets[] = {"abcdefghijklmnopqrstuvwxyz", "0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "01", ".#", ".*", "()", "123456789"};
        const char *alphabet = alphabets[manners.of[&siteAt(line, Letter, name) - sites].knob % 8];
        int count = 0;
        for (int letter = '!'; letter <= '~'; letter++) {
            if (inverted ? !listed[letter] && strchr(alphabet, letter) : listed[letter]) letters[count++] = char(letter);
        }
        if (listed[' '] && !inverted && allowsSpace) letters[count++] = ' ';
        return count;
    }

    // repeats reads the count after an item, and chooses one.
    Number repeats(const char *&at) const {
        const Number unbounded = 100;
        Number least = 1, most = 1;
        bool isOpen = *at == '*' || *at == '+';
        if (*at == '{') {
            char *rest;
            least = most = strtoll(at + 1, &rest, 10);
            if (*rest == ',') most = strtoll(rest + 1, &rest, 10);
            isOpen = most < least;
            at = *rest ? rest + 1 : rest;
        } else if (isOpen || *at == '?') {
            least = *at++ == '+';
        }
        if (isOpen) most = std::max(least, unbounded);
        for (int i = 0; isOpen && i < round.headCount; i++) most = within(round.heads[i], most, Number(mostBytes));
        if (least == most) return least;
        Site &length = siteAt(line, most == 1 ? Branch : Length, name);
        length.isUnbounded = isOpen;
        return choose(length, least, most);
    }

    void sequence(const char *at, const char *end) const {
        while (at < end && *at != '|') {
            const char *item = at, *itemEnd = endOf(at);
            at = itemEnd;
            Number count = repeats(at);
            char letters[128];
            int letterCount = *item == '[' ? lettersOf(item, itemEnd, letters) : 0;
            Site *letter = letterCount > 1 ? &siteAt(line, Letter, name) : nullptr;
            for (Number i = 0; i < count; i++) {
                if (*item == '(') either(item + 1, itemEnd - 1);
                else if (letter) put(letters[choose(*letter, 0, letterCount - 1)]);
                else if (*item != ' ') put(letterCount ? letters[0] : itemEnd[-1]); // testlib passes over a bare space
            }
        }
    }

    void either(const char *at, const char *end) const {
        Number branches = 1;
        for (const char *p = at; p < end; p = endOf(p)) branches += *p == '|';
        for (Number skipped = branches > 1 ? choose(siteAt(line, Branch, name), 0, branches - 1) : 0; skipped > 0; at = endOf(at)) skipped -= *at == '|';
        sequence(at, end);
    }
};

inline std::string word(int line, const char *name, const std::string &pattern, bool isLine) {
    label(siteAt(line, Letter, name));
    std::string made;
    if (given) {
        made = givenUpTo(isLine ? "\n" : " \n");
        leave(siteAt(line, Length, name), Number(made.size()));
    } else {
        size_t from = textLength;
        Speller{line, name, isLine}.either(pattern.data(), pattern.data() + pattern.size());
        made.assign(text ? text + from : "", textLength - from);
    }
    if (isLine) separator('\n');
    return made;
}

// atEnd answers a validator that reads until the file ends.
inline bool atEnd(int line) {
    const Number mostLines = 30;
    if (given) return !*given;
    Site &s = siteAt(line, Branch, "");
    return round.line >= (goal.size == Smallest ? 1 : anyOf(scramble(goal.seed, manners.of[&s - sites].knob), 1, goal.size == Small ? 6 : mostLines));
}
