/* The rival: the plain recursive program, with a printf for each move. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long long total;

static void carry(int n, char from, char to) {
    if (n == 0) return;
    carry(n - 1, from, to);
    printf("move %d from %c to %c\n", n, from, 'B');
    carry(n - 1, to, from);
    printf("move %d from %c to %c\n", n, 'B', to);
    carry(n - 1, from, to);
    total += 2;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    carry(atoi(argv[1]), 'A', 'C');
    printf("Total moves: %llu\n", total);
    return 0;
}
