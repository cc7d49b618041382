import p.Open;

class Secretive {
    private int n;
    private Secretive() { }
    private static class Member { }
    class Near { int get(Secretive s) { return s.n + new Secretive().n; } }
    <T extends Secretive> int through(T t) { return t./*!inaccessible*/n; }
}
class Neighbour {
    Secretive./*!inaccessible*/Member member;
    void f(Secretive s) {
        s./*!inaccessible*/n = 1;
        /*!inaccessible*/new Secretive();
    }
}

class Stranger {
    p./*!inaccessible*/Closed closed;
    void f(Open open) throws Exception {
        open./*!inaccessible*/local();
        open./*!inaccessible*/guarded();
        open.closed()./*!inaccessible*/hashCode();
        /*!inaccessible*/new Open();
        new Open() { };
        new Object()./*!inaccessible*/clone();
        new int[0].clone();
    }
}

class Heir extends Open {
    Open.Member member;
    void f(Open other, Heir own) {
        own.guarded();
        super.guarded();
        Open.shared();
        other./*!inaccessible*/guarded();
    }
}
//- p/Open.java
package p;
public class Open {
    protected Open() { }
    protected class Member { }
    void local() { }
    protected void guarded() { }
    protected static void shared() { }
    public Closed closed() { return null; }
}
class Closed { }
