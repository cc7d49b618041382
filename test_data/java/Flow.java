class Flow {
    int find(int[][] rows, int wanted) {
        int found = -1;
        int stage = 0; // dead store
        search:
        for (int[] row : rows) {
            for (int cell : row) {
                if (cell == wanted) {
                    found = cell;
                    break search;
                }
                found = 0; // dead store
            }
            found = -2;
        }
        stage = 1;
        try {
            log(found);
            stage = 2;
            if (found < 0) {
                wanted = 0; // dead store
                return -1;
            }
            wanted = found;
        } finally {
            log(stage);
            stage = 3; // dead store
        }
        return wanted;
    }

    void log(int value) {}
}
