enum Light { RED }
@interface Marker { }
@interface Needs { int count(); String name() default ""; }
@interface Takes {
    byte small() default 0;
    String[] words() default { };
    Light light() default Light.RED;
    Class<? extends Number> type() default Integer.class;
    Marker marker() default @Marker;
}

class Values {
    static final int ONE = 1;
    static int variable;
    static final Light ALIAS = Light.RED;

    @Needs(count = ONE + 1) @Takes(small = 'a', words = "one", type = Long.class) int fine;
    /*!annotation*/@Needs int missing;
    @Needs(count = 1, /*!annotation*/count = 2) int twice;
    @Marker(/*!no-member*/1) int unnamed;
    @Marker(/*!no-member*/hashCode = 1) int inherited;
    @/*!annotation*/String int notOne;
    @Needs(count = /*!annotation*/variable) int notConstant;
    @Needs(count = /*!annotation*/{ 1 }) int list;
    @Takes(small = /*!annotation*/128) int tooLarge;
    @Takes(words = { "", /*!annotation*/null }) int nothing;
    @Takes(words = /*!annotation*/new String[] { }) int made;
    @Takes(light = /*!annotation*/ALIAS) int alias;
    @Takes(type = /*!annotation*/String.class) int outOfBounds;
    @Takes(type = /*!annotation*/(Integer.class)) int parenthesized;
    @Takes(marker = /*!annotation*/@Deprecated) int other;
}
