class Captures {
    AutoCloseable field;
    final AutoCloseable fixed = null;

    void lambdas(int changed, int kept, int[] all, boolean b) {
        int once, twice, written = 0;
        changed++;
        if (b) once = 1; else once = 2;
        twice = 1;
        twice = 2;
        Runnable r = () -> {
            int own = kept + once;
            own++;
            all[0] = /*!not-effectively-final*/changed;
            all[1] = /*!not-effectively-final*/twice;
            /*!not-effectively-final*/written = 1;
        };
        for (int each : all) r = () -> System.out.println(each);
        for (int i = 0; i < 1; i++) r = () -> System.out.println(/*!not-effectively-final*/i);
    }
    void classes(int changed, int kept) {
        changed = 1;
        class Local { int sum() { return kept + /*!not-effectively-final*/changed; } }
    }
    void guards(Object o, int changed) {
        changed = 1;
        switch (o) {
            case Integer i when i > /*!not-effectively-final*/changed -> changed = 2;
            default -> { }
        }
    }
    void groups(int n) {
        while (n > 0) switch (n) {
            case 1: int kept = 1, changed = 1; changed = 2; break;
            case 2: kept = 2; changed = 3; Runnable r = () -> System.out.println(kept + /*!not-effectively-final*/changed);
        }
        while (n > 0) n = switch (n) {
            case 1: final int once; once = 1; yield once;
            default: once = 2; yield once;
        };
    }
    void resources(AutoCloseable kept, AutoCloseable changed) throws Exception {
        changed = null;
        try (kept; this.fixed) { }
        try (/*!not-effectively-final*/changed) { }
        try (/*!not-effectively-final*/field) { }
    }
}

record Compact(int changed, int kept) {
    Compact {
        changed = Math.abs(changed);
        Runnable r = () -> System.out.println(kept + /*!not-effectively-final*/changed);
        new Object() { int copy = kept + /*!not-effectively-final*/changed; };
    }
    Runnable later() { return () -> System.out.println(changed); }
}
