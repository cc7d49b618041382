import java.lang.annotation.*;
import java.util.List;

@Target(ElementType.TYPE_USE) @interface OnType {}
@Target({ElementType.TYPE_USE, ElementType.FIELD}) @interface OnBoth {}

class Test {
    static class Nested { class Inner {} }
    class Inner {}

    @OnType /*!annotation*/java.lang.Object ofPackage;
    @OnType /*!annotation*/Test.Nested[] ofScope;
    @OnType /*!annotation*/Test.Nested.Inner further;
    List<@OnBoth /*!annotation*/Test.Nested> argument;
    java.@OnType /*!annotation*/lang.Object middle;
    @OnType /*!annotation*/java.util.List<String> result() { return null; }
    void parameter(@OnBoth /*!annotation*/Test.Nested nested) {}
    Object created = new @OnType /*!annotation*/Test.Nested();

    @OnBoth java.lang.Object field;
    @OnType Test.Inner outer;
    Test.@OnType Nested.Inner afterScope;
    java.lang.@OnType Object last;
    java.lang.Object @OnType [] array;

    // These belong to the method and to the variable.
    <T> @Deprecated java.lang.Object generic() { return null; }
    boolean matches = field instanceof @SuppressWarnings("all") java.lang.String text;
}
