package rig

import "example.com/gridsim/internal/solution/source"

// numberSetting names the environment variable, or in Java the property, that says which edit to make.
const numberSetting = "GRIDSIM_EDIT"

// What a switched program needs beside the user's code. Each takes the number of the probe's counters.

const nativePrelude = `
#include <stdio.h>
#ifdef __cplusplus
#include <stdlib.h>
#else
char *getenv(const char *);
#endif
static long gridsim_number(void) {
	long number = 0;
	for (const char *digit = getenv("` + numberSetting + `"); digit && *digit; digit++) number = 10 * number + *digit - '0';
	return number;
}
#ifdef __cplusplus
static const long gridsim_edit = gridsim_number();
#else
static long gridsim_edit;
__attribute__((constructor(101))) static void gridsim_begin(void) { gridsim_edit = gridsim_number(); }
#endif
static long gridsim_tally, gridsim_counts[%d], gridsim_records[%[1]d];
static void gridsim_enter(long n) { gridsim_counts[n] = 0; }
static void gridsim_visit(long n) {
	if (++gridsim_counts[n] >= 4 * gridsim_records[n]) fprintf(stderr, "@%%ld:%%ld\n", n, gridsim_records[n] = gridsim_counts[n]);
}
`

// A newer JVM cannot stop a thread, so each loop looks whether it should end.
const javaEpilogue = `
final class GridsimEdit {
	static final int NUMBER = java.lang.Integer.getInteger("` + numberSetting + `", 0);
	private static final long[] counts = new long[%d], records = new long[%[1]d];
	private static int ticks;
	static int tally;
	static int asInt(int value) { return value; }
	static long asLong(long value) { return value; }
	static void drop(java.lang.Object value) {}
	static void tick() { if ((++ticks & 1023) == 0 && java.lang.Thread.interrupted()) throw new java.lang.Error(); }
	static void enter(int n) { counts[n] = 0; }
	static void visit(int n) {
		if (++counts[n] >= 4 * records[n]) java.lang.System.err.print(new java.lang.StringBuilder("@").append(n).append(':').append(records[n] = counts[n]).append('\n'));
	}
}
`

// Tally returns an expression, for an edit that only probes, which counts how often it has been worked out.
func Tally(language source.Language) string {
	switch language {
	case source.Python:
		return `next(globals().setdefault("gridsim_tally", iter(range(1, 1 << 60))))`
	case source.JavaScript:
		return "(globalThis.gridsim_tally = (globalThis.gridsim_tally | 0) + 1)"
	case source.Java:
		return "++GridsimEdit.tally"
	default:
		return "++gridsim_tally"
	}
}
