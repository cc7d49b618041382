class Test {
    class /*!redeclared*/Test {}
    interface Outer { class Middle { enum /*!redeclared*/Outer {} } }
    class Sibling { class Middle {} class Generic<Sibling> {} }

    void locals() {
        class Local {
            void inner() { class /*!redeclared*/Local {} }
        }
        { class /*!redeclared*/Local {} }
        Runnable lambda = () -> { class /*!redeclared*/Local {} };
        class Other {
            class Local {}
            void inner() { class Local {} }
        }
    }

    void groups(Object o, int n) {
        switch (n) {
            case 0:
                int shared = 0;
                class InGroup {}
                if (!(o instanceof String text)) return;
                break;
            case 1:
                shared = 1;
                o = new /*!undeclared*/InGroup();
                if (!(o instanceof String text)) return;
                break;
            default:
                class InGroup {}
                int /*!redeclared*/shared;
        }
        switch (o) {
            case String text: int length; break;
            default: length = 0;
        }
    }
}

class /*!cyclic*/Second extends First {}
class First extends Second {}

class Base { interface Member {} }
class /*!cyclic*/Left extends Base implements Right.Member {}
class Right extends Base implements Left.Member {}
class Plain { interface Member {} }
class Straight extends Plain { class Inner implements Straight.Member {} }
//- p/A.java
package p;
class Helper {}
//- p/B.java
package p;
class /*!redeclared*/Helper {}
//- q/A.java
package q;
class Helper {}

class LocalCycle { void run() { class /*!cyclic*/Own extends Own { } } }
