
// The part of testlib's interface that validators use. The real validator has the last word, so what only refuses may do nothing.

// registerValidation takes the program over, and calls main again for each round.
inline void registerValidation(int argc = 0, char **argv = nullptr) {
    if (argc <= 1) return;
    gridsim::run(argv);
    exit(0);
}

inline void setTestCase(int) { gridsim::namesCases = true; }

inline void unsetTestCase() {}

inline void ensuref(bool holds, const char *, ...) {
    if (!holds) gridsim::fail();
    gridsim::round.checked = true;
}

#define ensure(condition) ensuref(bool(condition), "")

enum TResult { _ok, _wa, _pe, _fail };

inline void quitf(TResult, const char *, ...) { throw gridsim::Stop(); }

inline std::string format(const char *form, ...) {
    char made[4096];
    va_list values;
    va_start(values, form);
    vsnprintf(made, sizeof made, form, values);
    va_end(values);
    return made;
}

template <class T> std::string toString(const T &value) {
    std::ostringstream made;
    made << value;
    return made.str();
}

template <class T> std::string vtos(const T &value) { return toString(value); }

inline std::string compress(const std::string &whole) { return whole; }

struct pattern {
    std::string source;
    pattern(const std::string &given) : source(given) {}
    pattern(const char *given) : source(given) {}
    bool matches(const std::string &) const { return true; }
};

struct InStream {
    // Name takes a name in either form, without a copy.
    struct Name {
        const char *text;
        Name(const char *given = "") : text(given) {}
        Name(const std::string &given) : text(given.c_str()) {}
    };

#define GRIDSIM_CALLER int line = __builtin_LINE()
    long long readLong(long long low = -1000000, long long high = 1000000, Name name = Name(), GRIDSIM_CALLER) {
        return gridsim::number(gridsim::siteAt(line, gridsim::Value, name.text), low, high);
    }
    int readInt(int low = -1000, int high = 1000, Name name = Name(), GRIDSIM_CALLER) { return int(readLong(low, high, name, line)); }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high, Name name = Name(), GRIDSIM_CALLER) {
        return (unsigned long long)readLong((long long)low, high > LLONG_MAX ? LLONG_MAX : (long long)high, name, line);
    }
    template <class T> std::vector<T> readMany(int count, long long low, long long high, Name name, int line) {
        std::vector<T> values;
        gridsim::Site &site = gridsim::siteAt(line, gridsim::Value, name.text);
        for (int i = 0; i < count; i++) {
            if (i > 0) readSpace();
            values.push_back(T(gridsim::number(site, low, high)));
        }
        return values;
    }
    std::vector<int> readInts(int count, int low = -1000, int high = 1000, Name name = Name(), int = 1, GRIDSIM_CALLER) {
        return readMany<int>(count, low, high, name, line);
    }
    std::vector<long long> readLongs(int count, long long low = -1000000, long long high = 1000000, Name name = Name(), int = 1, GRIDSIM_CALLER) {
        return readMany<long long>(count, low, high, name, line);
    }
    double readDouble(double low = -1000, double high = 1000, Name name = Name(), GRIDSIM_CALLER) {
        return gridsim::real(gridsim::siteAt(line, gridsim::Branch, name.text), low, high, 2);
    }
    double readStrictDouble(double low, double high, int, int decimals, Name name = Name(), GRIDSIM_CALLER) {
        return gridsim::real(gridsim::siteAt(line, gridsim::Branch, name.text), low, high, std::min(decimals, 6));
    }
    std::string readToken(const pattern &form = "[^]+", Name name = Name(), GRIDSIM_CALLER) { return gridsim::word(line, name.text, form.source, false); }
    std::string readWord(const pattern &form = "[^]+", Name name = Name(), GRIDSIM_CALLER) { return readToken(form, name, line); }
    std::string readLine(const pattern &form = "[^]+", Name name = Name(), GRIDSIM_CALLER) { return gridsim::word(line, name.text, form.source, true); }
    std::string readString(const pattern &form = "[^]+", Name name = Name(), GRIDSIM_CALLER) { return readLine(form, name, line); }
    char readChar(char wanted) {
        gridsim::separator(wanted);
        return wanted;
    }
    char readChar() { return gridsim::given ? *gridsim::given++ : gridsim::word(0, "", "[^]", false)[0]; }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() {}
    bool eof(GRIDSIM_CALLER) { return gridsim::atEnd(line); }
    bool seekEof(GRIDSIM_CALLER) { return gridsim::atEnd(line); }
    void setTestCase(int number) { ::setTestCase(number); }
    void ensuref(bool holds, const char *, ...) { ::ensuref(holds, ""); }
#undef GRIDSIM_CALLER
};

static InStream inf;

#endif
