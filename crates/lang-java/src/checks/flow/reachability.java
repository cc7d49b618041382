class Reachability {
    static final boolean ON = true;
    enum Light { RED, GREEN }

    /*!unreachable*/{ throw new Error(); }

    void afterJumps(int n) {
        while (n > 0) { break; /*!unreachable*/n++; }
        while (n > 0) { continue; /*!unreachable*/{} }
        return;
        /*!unreachable*/n++;
        n--;
    }
    void loops() {
        while (false) /*!unreachable*/hashCode();
        do { } while (false);
        if (false) hashCode();
        while (ON) { }
        /*!unreachable*/hashCode();
    }
    void finallyEndsAll() {
        while (true) try { break; } finally { return; }
        /*!unreachable*/hashCode();
    }

    int oneBranch(int n) { if (n > 0) return 1; /*!missing-return*/}
    int constantIf() { if (ON) return 1; /*!missing-return*/}
    int bothBranches(int n) { if (n > 0) return 1; else throw new Error(); }
    int endless() { for (;;) { } }
    int leftByBreak() { a: while (true) { while (true) break a; } /*!missing-return*/}
    int caught() { try { return 1; } catch (RuntimeException e) { } /*!missing-return*/}
    int oldSwitch(Light l) { switch (l) { case RED: return 1; case GREEN: return 2; } /*!missing-return*/}
    int patternSwitch(Object o) { switch (o) { case String s: return 1; case Object other: return 2; } }

    int values(int n) {
        n = switch (n) { case 1 -> { hashCode(); /*!missing-return*/} default -> 0; };
        return switch (n) { case 1: yield 1; default: hashCode(); /*!missing-return*/};
    }
    void fallsIntoAPattern(Object o) {
        switch (o) {
            case String s: hashCode();
            case /*!case-label*/Integer i: break;
            case Long l: hashCode();
            case Short _: hashCode();
            default:
        }
    }
}
