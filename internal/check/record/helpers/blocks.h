/* Notes the size of each block that a solution allocates, so that a pointer to one is shown as an array. Blocks begin as zeros. */
typedef __SIZE_TYPE__ gridsim_size;
enum { gridsim_most_blocks = 4096, gridsim_slots = 8191 };
static struct { const void *start; gridsim_size bytes; } gridsim_blocks[gridsim_slots];
static int gridsim_noted;

static int gridsim_slot(const void *start) {
	int slot = (int)((gridsim_size)start % gridsim_slots);
	while (gridsim_blocks[slot].start && gridsim_blocks[slot].start != start) slot = (slot + 1) % gridsim_slots;
	return slot;
}

/* It is 0 for any other pointer, which may point anywhere. */
static gridsim_size gridsim_block(const void *start) { return gridsim_blocks[gridsim_slot(start)].bytes; }

static void *gridsim_note(void *start, gridsim_size bytes) {
	const int slot = gridsim_slot(start);
	if (start && !gridsim_blocks[slot].start && gridsim_noted < gridsim_most_blocks) {
		gridsim_blocks[slot].start = start;
		gridsim_noted++;
	}
	if (gridsim_blocks[slot].start) gridsim_blocks[slot].bytes = bytes;
	return start;
}

static void *gridsim_calloc(gridsim_size count, gridsim_size each) { return gridsim_note(__builtin_calloc(count, each), count * each); }
static void *gridsim_malloc(gridsim_size bytes) { return gridsim_calloc(bytes, 1); }
static void *gridsim_realloc(void *start, gridsim_size bytes) { return gridsim_note(__builtin_realloc(gridsim_note(start, 0), bytes), bytes); }
static void gridsim_free(void *start) { __builtin_free(gridsim_note(start, 0)); }

#ifndef __cplusplus
#undef GRIDSIM_BYTES
#define GRIDSIM_BYTES(array) (__builtin_types_compatible_p(__typeof__(array), __typeof__(&(array)[0])) ? gridsim_block(array) : sizeof(array))
#else
#ifdef GRIDSIM_NEW
void *operator new[](gridsim_size bytes) { return gridsim_malloc(bytes); }
void operator delete[](void *start) noexcept { gridsim_free(start); }
void operator delete[](void *start, gridsim_size) noexcept { gridsim_free(start); }
#endif

template <class T> auto gridsim_as(T *const &v, int depth, gridsim_rank<7>) -> decltype(void(v[0])) {
	gridsim_size bytes = gridsim_block((const void *)v);
	/* new[] keeps the number of objects that have a destructor just before them. */
	const gridsim_size counted = gridsim_block((const void *)((gridsim_size)v - sizeof bytes));
	if (!bytes && counted > sizeof bytes) bytes = counted - sizeof bytes;
	GRIDSIM_WITHIN(bytes, v, i, depth, gridsim_show(v[i], depth + 1);)
}
#endif
