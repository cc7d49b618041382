class Broken {
    int size = ; // error: syntax

    int grow(int step) {
        int next = size + step // error: syntax
        return next;
    }
}
