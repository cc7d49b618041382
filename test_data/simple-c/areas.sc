// The main program comes first, and calls what is defined below it.
int n = 3, i;
float side[2] = {1.5, 2}, *longest;
CHAR mark = '\n';

for (i = 0; i < n; i++) {
    if (even(i) && !(i == 2)) {
        side[1] = square(i) + side[n - 2];
    } else if (side[0] > -1.0) {
        continue;
    } else {
        print("none");
    }
}
longest = larger(side, &side[1]);
print(*longest);
print(mark);
return;

double square(int n) {
    return n * n;
}

int even(int k) {
    return k == 0 || odd(k - 1);
}

int odd(int k) {
    return k != 0 && even(k - 1);
}

double *larger(double all[2], double *other) {
    double *result;
    result = other;
    while (all[0] > *result) {
        result = all;
    }
    return result;
}
