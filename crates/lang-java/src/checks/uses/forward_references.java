class Order {
    int first = /*!forward-reference*/second;
    int self = /*!forward-reference*/self + 1;
    int qualified = this.second + LATER;
    Runnable lambda = () -> System.out.println(/*!forward-reference*/second);
    Object inner = new Object() { int n = second; };
    { second = 1; /*!forward-reference*/second++; }
    int second = first;
    static { System.out.println(/*!forward-reference*/LATER); }
    static int LATER;
    static { LATER++; }
}

enum Light {
    RED(/*!forward-reference*/GREEN), GREEN(RED), BLUE(Light./*!forward-reference*/BLUE), AMBER(null) { Object other = /*!forward-reference*/RED; };
    static final int CONSTANT = 1;
    static int count;
    Light(Light other) { /*!forward-reference*/count += CONSTANT; }
    int count() { return count; }
}
