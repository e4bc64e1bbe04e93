/* The rival: plain bitmask backtracking, on one thread and without symmetry. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long long count(unsigned all, unsigned straight, unsigned rising, unsigned falling) {
    if (straight == all) return 1;
    unsigned long long total = 0;
    for (unsigned safe = all & ~(straight | rising | falling); safe; safe &= safe - 1) {
        unsigned queen = safe & -safe;
        total += count(all, straight | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    return total;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    printf("%llu\n", count((1u << atoi(argv[1])) - 1, 0, 0, 0));
    return 0;
}
