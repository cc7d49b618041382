class Faults {
    interface Left { int SIZE = 1; }
    interface Right { int SIZE = 2; }
    interface Both extends Left, Right { int AREA = SIZE; } // error: ambiguous

    interface Egg extends Hen {} // error: cyclic
    interface Hen extends Egg {}

    int count(int limit) {
        int total = 0;
        for (int limit = 0; limit < 3; limit++) { // error: redeclared
            totl++; // error: undeclared
            continue outer; // error: undeclared
        }
        return Left.WIDTH; // error: no-member
    }
}
