#include "list.h"

int length(const node_t *list)
{
    int count = 0;
    EACH(at, list) {
#if LIMIT > 100
        trace(at);
#else
        count += at->whole != 0;
#endif
    }
    return count;
}
