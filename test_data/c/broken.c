#include "absent.h"

API handle_t open_all(int count)
{
    int total = count *;
    while (total > 0 {
        total--;
    }
    return wrap(total)
}

int after(void) { return open_all(1); }
