class Jumps {
    { if (hashCode() > 0) /*!outside-loop*/return; }
    { Runnable r = () -> { return; }; }

    void loose() { /*!outside-loop*/break; }
    void notALoop(int n) { switch (n) { case 1: /*!outside-loop*/continue; } }
    void notALoopsLabel() { block: { /*!outside-loop*/continue block; } }
    void outOfALambda() { while (true) { Runnable r = () -> { /*!outside-loop*/break; }; } }
    void labelOutside() { a: for (;;) { Runnable r = () -> { /*!outside-loop*/continue a; }; } }
    void inAClass() { a: for (;;) new Object() { { /*!outside-loop*/break a; } }; }
    void twice() { a: { b: { /*!redeclared*/a: { } } } a: new Object() { { a: { } } }; }
    void noSwitch() { /*!outside-loop*/yield 1; }

    void outOfAnExpression(int n) {
        outer: while (true) {
            n = switch (n) {
                case 1: /*!outside-loop*/return;
                case 2: /*!outside-loop*/continue;
                case 3: /*!outside-loop*/break outer;
                case 4: /*!outside-loop*/break;
                case 5: for (;;) { if (n > 0) break; else continue; }
                default: yield 0;
            };
        }
    }
}
