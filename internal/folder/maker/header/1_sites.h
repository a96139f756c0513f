// A stand-in for testlib.h that makes up each value which a validator asks for. These files are joined in order.
// They are built without optimisation, for the sake of the compile, so the paths that every value takes stay plain.
#ifndef GRIDSIM_MAKER
#define GRIDSIM_MAKER

// Validators count on all that testlib.h includes.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

int main(int, char **);

namespace gridsim {

typedef long long Number;
typedef unsigned long long Bits;

inline Bits scramble(Bits a, Bits b) {
    Bits x = a * 0x9E3779B97F4A7C15ULL + b + 1;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL;
    return x ^ (x >> 31);
}

inline Number within(Number value, Number low, Number high) { return value < low ? low : value > high ? high : value; }

// anyOf maps random bits into a range, which may be all 64 bits wide.
inline Number anyOf(Bits bits, Number low, Number high) {
    Bits width = Bits(high) - Bits(low) + 1;
    return Number(Bits(low) + (width == 0 ? bits : bits % width));
}

// Way is how the values of one site are chosen.
enum Way {
    Uniform, Lowest, Highest, EitherEnd, Little, Counting, Carrying, Earlier, Sorted, Falling, Shuffled,
    Weighted, Symmetric, AbovePrevious, BelowPrevious, Snake,
    // The rest are for a value that sets a size, or stands alone.
    Aimed, NearlyAimed, Fraction, AnyMagnitude, LikeHead, Probe, OtherProbe
};

// Plenty is how often the Weighted way gives one value.
enum Plenty { Never, Once, Thrice, Some, Common };

const int slots = 16, mostSites = 128;

struct Manner {
    Way way;
    // knob chooses among the kinds of a way.
    Bits knob;
    Plenty plenty[slots];
    // frame is the slot of the value that fills a board's border, or -1.
    int frame;
};

enum Part { Value, Length, Letter, Branch };

// Extent is how much a site has read: its longest run, and that as a board.
struct Extent {
    Number run, rows, columns;
};

// Site is one call in the validator's source, or one part of a call that reads a word.
struct Site {
    int key;
    Part part;
    char name[32];
    // A head is read once in a case. A size decides how much else is read. A count of cases is kept small, since statements often leave it open.
    bool isHead, isSize, countsCases, isUnbounded;
    // These hold for the round that is being made. index starts afresh whenever a size is read.
    Number reads, index, row, column, line, stretch, low, high, largest;
    Extent extent;
    // expected is the extent of the round before.
    Extent expected;
    int *deck;
    Number deckSize;
    // rare holds the indexes of the values that come once or thrice.
    Number rare[slots][3];
    Number nextRare;
};

static Site sites[mostSites];
static int siteCount;

// Manners is a whole way to make an input.
struct Manners {
    Manner of[mostSites];
    // From lastLine on, every value is the one that ends an input which has no count.
    Number lastLine;
};

static Manners manners;

inline bool steers(const Site &s) { return s.isHead || s.isSize; }

enum Size { Smallest, Small, Largest };

// Shape is as in package choice.
enum Shape { Random, AllHigh, AllLow, Rising, Descending, Sparse, Dense, Winding, Tree, Ends, Mixed, shapeCount };

struct Goal {
    Size size;
    Shape shape;
    Bits seed;
    // A Largest one has this share of each upper bound, and a Small one up to reach above each lower one.
    double share;
    Number reach;
    // A Small one may be a strip, in which every other size is long and the rest are short. That is 1 or 2, by which comes first, or else 0.
    int strip;
};

static Goal goal;

// Round is one run of the validator.
struct Round {
    Number values, line, stretch, previous, failures;
    // unchecked is the first value since the line began, or since a check was last made.
    Number unchecked;
    bool checked, onlyHeads, overflowed, stopped;
    Number heads[8];
    int headCount;
    // culprits are the sites that were last read before the first failure.
    int recent[4], culprits[4];
};

static Round round;

// Stop ends a round early.
struct Stop {};

// nameOf leaves out the numbers that tell one cell from the next.
inline void nameOf(const char *given, char *name, size_t room) {
    size_t length = 0;
    while (given[length] && length + 1 < room && !strchr("[(\n", given[length])) {
        name[length] = given[length];
        length++;
    }
    bool isNumbered = length > 2;
    while (isNumbered && length > 1 && (isdigit((unsigned char)name[length - 1]) || strchr("_ ,#", name[length - 1]))) length--;
    name[length] = 0;
}

inline Manner firstManner(const Site &s);

inline Site &siteAt(int line, Part part, const char *name) {
    int key = (line * 4 + part) * 128 + (name[0] & 127);
    for (int i = 0; i < siteCount; i++) {
        if (sites[i].key == key) return sites[i];
    }
    if (siteCount == mostSites) return sites[mostSites - 1];
    Site &s = sites[siteCount];
    s.key = key;
    s.part = part;
    s.stretch = -1;
    nameOf(name, s.name, sizeof s.name);
    manners.of[siteCount++] = firstManner(s);
    return s;
}
