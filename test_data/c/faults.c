#define TWICE(value) ((value) * factor)

struct point { int x, y; };
int scale(struct point *by, int n);

int faults(struct point origin)
{
    list_t *items = 0;
    struct foo y;
    int origin_x = origin.z;
    int origin_x = scale(&origin);
    origin_x = origin;
    origin_x(items);
    printf("%d", TWICE(origin->x));
    goto done;
}
