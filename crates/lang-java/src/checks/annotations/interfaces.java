@interface Elements {
    Class<?>[] fine() default { int.class };
    int /*!annotation*/parameters(int n);
    <T> int /*!annotation*/generic();
    int /*!annotation*/throwing() throws Error;
    Object /*!annotation*/object();
    int[][] /*!annotation*/matrix();
    int /*!annotation*/clone();
    int wrongDefault() default /*!annotation*/"one";
}
@interface First { Second /*!cyclic*/next(); }
@interface Second { First[] back(); }
@interface Generic</*!annotation*/T> { }
interface Plain { int /*!annotation*/element() default 1; }

class Holder {
    Object anonymous = new Object() { @interface /*!annotation*/Inside { } };
    void run() { class Local { @interface /*!annotation*/Member { } } }
}
