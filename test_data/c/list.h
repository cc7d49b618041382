/* A header that two units include. */
#ifndef LIST_H
#define LIST_H

#define EACH(item, first) for (const node_t *item = (first); item; item = item->next)
#define LIMIT 8

typedef struct node {
    struct node *next;
    union { int whole; double real; };
} node_t;

int length(const node_t *list);

static inline int is_long(const node_t *list) { return length(list) > LIMIT; }

#endif
