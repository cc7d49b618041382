import java.lang.annotation.*;
import java.util.*;

@interface Anywhere { }
@Target(ElementType.METHOD) @interface OnMethod { }
@Target(ElementType.TYPE_USE) @interface OnType { }
@Target(ElementType.PARAMETER) @interface OnParameter { }

@Anywhere @OnType /*!annotation*/@OnMethod
class Targets<@Anywhere @OnType T> {
    @OnType /*!annotation*/@OnMethod int one, two;
    List<@OnType /*!annotation*/@Anywhere String> words;
    @OnMethod @OnType int result(@OnParameter @OnType int n) { return n; }
    /*!annotation*/@OnType void nothing() {
        /*!annotation*/@OnType var inferred = 1;
        /*!annotation*/@OnParameter int local;
        try { } catch (@OnParameter Error e) { }
    }
    record Point(@OnMethod @OnParameter int x) { }
}
