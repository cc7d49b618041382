#include <stdio.h>
int n;
long big;

for (int i = 0; i < 3; i++) {
    n += i;
}
if (n > big) n = twice(n);
break;
return;

int twice(int a);

int twice(int a) {
    a = a * 2
    return a + b;
}
