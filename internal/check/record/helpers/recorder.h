/* Records a C or C++ solution. See recording.go for the form. It includes little, since a solution may use any name that it leaves free. */
#include <stdio.h>

enum { gridsim_most_steps = 60000, gridsim_most_bytes = 6 << 20, gridsim_most_work = 40000000, gridsim_room = 1 << 16 };
static FILE *gridsim_file;
static long gridsim_steps, gridsim_bytes, gridsim_work, gridsim_share;
/* The value that is being written, and a hash of each variable's last. */
static char gridsim_text[gridsim_room + 64];
static int gridsim_length;
/* Where the last entry of a container ended: a stack that holds a 0 is not empty. */
static int gridsim_filled;
static unsigned long long gridsim_last[GRIDSIM_VARIABLES];

/* Work stands in for time: it is about 2 s' worth. */
static int gridsim_at(int point) {
	if (gridsim_steps > gridsim_most_steps) return 0;
	if (!gridsim_share) gridsim_share = fopen("gridsim.glimpse", "rb") ? 8 : 1;
	if (!gridsim_file) gridsim_file = fopen("gridsim.recording", "wb");
	if (!gridsim_file) return 0;
	if (++gridsim_steps > gridsim_most_steps / gridsim_share || gridsim_bytes > gridsim_most_bytes / gridsim_share || gridsim_work > gridsim_most_work / gridsim_share) {
		gridsim_steps = gridsim_most_steps + 1;
		fputs("cut\n", gridsim_file);
		fflush(gridsim_file);
		if (gridsim_share > 1) __builtin_trap(); /* exit would need a header */
		return 0;
	}
	fprintf(gridsim_file, "%d", point);
	return 1;
}

static void gridsim_end(void) {
	fputc('\n', gridsim_file);
	fflush(gridsim_file);
}

static void gridsim_open(void) { gridsim_length = gridsim_filled = 0; }

static void gridsim_close(int variable) {
	unsigned long long hash = 1;
	int i;
	for (i = 0; i < gridsim_length; i++) hash = hash * 1099511628211ULL + gridsim_text[i];
	if (gridsim_length == 0 || gridsim_length >= gridsim_room || hash == gridsim_last[variable]) return;
	gridsim_last[variable] = hash;
	gridsim_bytes += fprintf(gridsim_file, "\t%d=%.*s", variable, gridsim_length, gridsim_text);
}

static void gridsim_word(const char *word) {
	for (gridsim_work++; *word && gridsim_length < gridsim_room; word++) gridsim_text[gridsim_length++] = *word;
}

static void gridsim_shut(char bracket) {
	if (gridsim_length >= gridsim_room) return;
	if (gridsim_text[gridsim_length - 1] == ',') gridsim_length--;
	gridsim_text[gridsim_length++] = bracket;
}

static void gridsim_whole(long long number) {
	if (gridsim_length >= gridsim_room) return;
	if (number >= 0 && number <= 9) gridsim_text[gridsim_length++] = (char)('0' + number);
	else gridsim_length += snprintf(gridsim_text + gridsim_length, 32, "%lld", number);
}

static void gridsim_real(double number) {
	if (gridsim_length < gridsim_room) gridsim_length += snprintf(gridsim_text + gridsim_length, 32, "%.10g", number);
}

static void gridsim_letter(char letter) {
	const char quoted[] = {'\'', letter, '\'', 0};
	if (letter < ' ' || letter > '~' || letter == '\'') gridsim_whole(letter);
	else gridsim_word(quoted);
}

/* Ends an entry that began at a place, and returns where the array ends if only zeros follow. */
static int gridsim_entry(int from, int kept) {
	int i, in_name = 0;
	if (gridsim_filled > from) kept = gridsim_length;
	for (i = from; i < gridsim_length && kept <= from; i++) {
		const char c = gridsim_text[i];
		if (c == '\'' || (!in_name && c >= '1' && c <= '9')) kept = gridsim_length;
		in_name = (c >= 'A' && c != '[' && c != ']' && c != '{' && c != '}') || (in_name && c >= '0' && c <= '9');
	}
	gridsim_word(",");
	return kept;
}

/* A large array of many dimensions would take too long, so it shows less of each. */
static unsigned long long gridsim_most(unsigned long long entry_size, int depth) {
	if (depth == 0 && entry_size <= 32) return 128;
	return depth >= 2 || entry_size > 40000 ? 14 : 32;
}

#define GRIDSIM_BYTES(array) sizeof(array)
#define GRIDSIM_EACH(array, i, depth, ...) GRIDSIM_WITHIN(GRIDSIM_BYTES(array), array, i, depth, __VA_ARGS__)
#define GRIDSIM_WITHIN(bytes, array, i, depth, ...) { if (bytes) { \
	unsigned long long i; \
	int gridsim_kept; \
	gridsim_word("["); \
	gridsim_kept = gridsim_length; \
	for (i = 0; i < (bytes) / sizeof((array)[0]) && i < gridsim_most(sizeof((array)[0]), depth); i++) { \
		const int gridsim_from = gridsim_length; \
		__VA_ARGS__ \
		gridsim_kept = gridsim_entry(gridsim_from, gridsim_kept); \
	} \
	if (gridsim_length < gridsim_room) gridsim_length = gridsim_kept; \
	gridsim_shut(']'); \
} }

#ifndef __cplusplus
#define GRIDSIM_NUMBER(v) _Generic((v), char: gridsim_letter, float: gridsim_real, double: gridsim_real, default: gridsim_whole)(v)
#else
/* Of the ways that fit a type, that of the highest rank is taken. */
template <int N> struct gridsim_rank : gridsim_rank<N - 1> {};
template <> struct gridsim_rank<0> {};

template <class T> void gridsim_show(const T &v, int depth) {
	if (depth <= 6) gridsim_as(v, depth, gridsim_rank<40>());
}

template <class T> void gridsim_as(const T &, int, gridsim_rank<0>) {}

template <class T> struct gridsim_number {};
#define GRIDSIM_NUMBER(T, write) template <> struct gridsim_number<T> { static void show(T v) { write(v); } };
GRIDSIM_NUMBER(bool, gridsim_whole) GRIDSIM_NUMBER(char, gridsim_letter) GRIDSIM_NUMBER(unsigned char, gridsim_whole)
GRIDSIM_NUMBER(short, gridsim_whole) GRIDSIM_NUMBER(int, gridsim_whole) GRIDSIM_NUMBER(unsigned, gridsim_whole)
GRIDSIM_NUMBER(long, gridsim_whole) GRIDSIM_NUMBER(unsigned long, gridsim_whole) GRIDSIM_NUMBER(long long, gridsim_whole)
GRIDSIM_NUMBER(unsigned long long, gridsim_whole) GRIDSIM_NUMBER(float, gridsim_real) GRIDSIM_NUMBER(double, gridsim_real)

template <class T> auto gridsim_as(const T &v, int, gridsim_rank<1>) -> decltype(gridsim_number<T>::show(v)) { gridsim_number<T>::show(v); }

template <class T, decltype(sizeof 0) N> void gridsim_as(const T (&v)[N], int depth, gridsim_rank<2>) GRIDSIM_EACH(v, i, depth, gridsim_show(v[i], depth + 1);)

template <class T> auto gridsim_as(const T &v, int depth, gridsim_rank<3>) -> decltype(void(v.first), void(v.second)) {
	gridsim_word("{first:");
	gridsim_show(v.first, depth + 1);
	gridsim_word(",second:");
	gridsim_show(v.second, depth + 1);
	gridsim_shut('}');
}

template <class T> auto gridsim_as(const T &v, int depth, gridsim_rank<4>) -> decltype(void(v.begin() != v.end())) {
	int left = depth == 0 ? 128 : 32;
	gridsim_word("[");
	for (auto each = v.begin(); each != v.end() && left > 0; ++each, left--) {
		gridsim_show(*each, depth + 1);
		gridsim_filled = gridsim_length;
		gridsim_word(",");
	}
	gridsim_shut(']');
}

/* A queue, a stack and a heap keep their entries in a protected member. */
template <class T> struct gridsim_opened : T {
	static const typename T::container_type &of(const T &v) { return v.*&gridsim_opened::c; }
};
template <class T> auto gridsim_as(const T &v, int depth, gridsim_rank<5>) -> decltype(void(sizeof(typename T::container_type))) {
	gridsim_show(gridsim_opened<T>::of(v), depth);
}

#ifdef GRIDSIM_TUPLES
#include <tuple>
template <class T> void gridsim_parts(const T &, int, std::integral_constant<int, 0>) {}
template <class T, int N> void gridsim_parts(const T &v, int depth, std::integral_constant<int, N>) {
	gridsim_parts(v, depth, std::integral_constant<int, N - 1>());
	gridsim_show(std::get<N - 1>(v), depth + 1);
	gridsim_word(",");
}
template <class... T> void gridsim_as(const std::tuple<T...> &v, int depth, gridsim_rank<6>) {
	gridsim_word("[");
	gridsim_parts(v, depth, std::integral_constant<int, sizeof...(T)>());
	gridsim_shut(']');
}
#endif
#endif
