int n, *p, three[3] = {1, 2};
void nothing;
double ratio;

n = ratio;
p = &ratio;
three = p;
n = n(1) + half(1, 2) + half;
print(ratio == n);
count++;
return;

int half(int n) {
    int n;
}

void print() {
    return count;
}
