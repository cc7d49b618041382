class Jumps {
    { if (hashCode() > 0) /*!outside-loop*/return; }
    { Runnable r = () -> { return; }; }

    void loose() { /*!outside-loop*/break; }
    void notALoop(int n) { switch (n) { case 1: /*!outside-loop*/continue; } }
    void notALoopsLabel() { block: { /*!outside-loop*/continue block; } }
    void outOfALambda() { while (true) { Runnable r = () -> { /*!outside-loop*/break; }; } }
    void noSwitch() { /*!outside-loop*/yield 1; }

    int outOfAnExpression(int n) {
        outer: while (true) {
            n = switch (n) {
                case 1: /*!outside-loop*/return 1;
                case 2: /*!outside-loop*/continue;
                case 3: /*!outside-loop*/break outer;
                case 4: /*!outside-loop*/break;
                case 5: for (;;) { if (n > 0) break; else continue; }
                default: yield 0;
            };
        }
    }
}
