/* Samples the line that a C or C++ solution is on. See profile.go for the form. It needs a POSIX timer. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

static volatile int gridsim_line;
static int gridsim_samples[1 << 16], gridsim_taken;
static FILE *gridsim_file;
static char gridsim_buffer[1 << 16];

__attribute__((destructor)) static void gridsim_finish(void) {
    int line;
    signal(SIGPROF, SIG_IGN);
    for (line = 0; line < 1 << 16 && gridsim_file; line++) {
        if (gridsim_samples[line]) fprintf(gridsim_file, "%d %d\n", line, gridsim_samples[line]);
    }
    fflush(gridsim_file);
}

static void gridsim_sample(int number) {
    enum { most = 400 };
    signal(number, gridsim_sample);
    gridsim_samples[gridsim_line & 0xFFFF]++;
    if (++gridsim_taken < most) return;
    gridsim_finish();
    _Exit(0);
}

/* The file has its own buffer, since the signal may come in the middle of a malloc. */
__attribute__((constructor)) static void gridsim_start(void) {
    struct itimerval every = {{0, 4000}, {0, 4000}};
    gridsim_file = fopen("gridsim.profile", "w");
    if (gridsim_file) setvbuf(gridsim_file, gridsim_buffer, _IOFBF, sizeof gridsim_buffer);
    signal(SIGPROF, gridsim_sample);
    setitimer(ITIMER_PROF, &every, 0);
}
