class Test {
    static class Risky { Risky() throws Exception {} }
    static class Generic<X extends Exception> { Generic(int... numbers) throws X {} }

    static class /*!unhandled-exception*/Default extends Risky {}
    static class Unchecked extends Generic<RuntimeException> {}
    static class /*!unhandled-exception*/Checked extends Generic<Exception> {}

    static class Written extends Risky {
        Written() throws Exception {}
        Written(int n) /*!unhandled-exception*/{}
        Written(long n) { /*!unhandled-exception*/this(); }
    }

    enum Constants {
        /*!unhandled-exception*/PLAIN,
        /*!unhandled-exception*/CALLED(),
        SAFE(1);

        Constants() throws Exception {}
        Constants(int n) {}
    }
}
