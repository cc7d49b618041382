class Stores {
    static final int LIMIT = 1;
    final int blank;

    Stores(Stores other) {
        blank = 1;
        other./*!reassigned*/blank = 1;
    }
    void finals(final int parameter, int[] all) throws Exception {
        final int local = 1;
        /*!reassigned*/LIMIT = 2;
        /*!reassigned*/blank++;
        /*!reassigned*/parameter += 1;
        /*!reassigned*/local = 2;
        all./*!reassigned*/length = 0;
        all[0] = 1;
        for (final int each : all) /*!reassigned*/each = 0;
        try (AutoCloseable resource = null) { /*!reassigned*/resource = null; }
        catch (Error | RuntimeException e) { /*!reassigned*/e = null; }
    }
    void noVariables(int n) {
        /*!not-assignable*/hashCode() = 1;
        /*!not-assignable*/n++ ++;
        (n) = 1;
    }
}

record Range(int low) {
    Range { low = 0; this./*!reassigned*/low = 1; }
}
