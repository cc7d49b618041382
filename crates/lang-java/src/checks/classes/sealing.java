sealed interface Shape permits Circle, Square, Open, Vague { }
record Circle() implements Shape { }
final class Square implements Shape { }
non-sealed interface Open extends Shape { }
class /*!modifier*/Vague implements Shape { }
final class Stranger implements /*!inheritance*/Shape { }
class Free implements Open { }
non-sealed class /*!modifier*/Alone { }

sealed class /*!inheritance*/Childless { }
sealed class Listed permits Heir, /*!inheritance*/Heir, /*!inheritance*/Free { }
final class Heir extends Listed { }

sealed interface Unlisted {
    enum Known implements Unlisted { ONE { } }
    static void locals() {
        final class Local implements /*!inheritance*/Unlisted { }
    }
}
//- p/Near.java
package p;
public sealed class Near permits /*!inheritance*/q.Far { }
//- q/Far.java
package q;
public final class Far extends p.Near { }
