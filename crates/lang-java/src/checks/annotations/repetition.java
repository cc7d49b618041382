import java.lang.annotation.*;

@interface Once { }
@Target(ElementType.TYPE_USE) @interface OnType { }
@Repeatable(Tags.class) @interface Tag { }
@Target(ElementType.METHOD) @interface Tags { Tag[] value(); }

class Repeated {
    @Once /*!annotation*/@Once void once() { }
    class Inner { }
    java.util.List<@OnType Repeated.@OnType Inner> onTwoParts;
    @Tag @Tag @Tag void often() { }
    @Tag @Tags({ }) void beside() { }
    @Tag @Tag /*!annotation*/@Tags({ }) void both() { }
    /*!annotation*/@Tag @Tag int field;
}

/*!annotation*/@Repeatable(Once.class) @interface NoValue { }
/*!annotation*/@Repeatable(Needy.class) @interface Extra { }
@interface Needy { Extra[] value(); int more(); }
/*!annotation*/@Repeatable(Brief.class) @Retention(RetentionPolicy.RUNTIME) @interface Lasting { }
@interface Brief { Lasting[] value(); }
/*!annotation*/@Repeatable(Plain.class) @Inherited @interface Passed { }
@interface Plain { Passed[] value(); }
/*!annotation*/@Repeatable(Wide.class) @Target(ElementType.FIELD) @interface Narrow { }
@interface Wide { Narrow[] value(); }
