import java.util.*;

enum Light { }
class OfFinal extends /*!inheritance*/String { }
class OfEnum extends /*!inheritance*/Light { }
class OfInterface extends /*!inheritance*/Runnable { }
class OfVariable<T> extends /*!inheritance*/T { }
abstract class OfRecord extends /*!inheritance*/Record { }
class WithClass implements /*!inheritance*/Thread { }
interface AboveClass extends /*!inheritance*/Thread { }
abstract class Twice implements Runnable, /*!inheritance*/Runnable { }
abstract class Vague implements Comparable/*!inheritance*/<?> { }
abstract class Nested implements Comparable<List<?>> { }

abstract class /*!inheritance*/TwoWays extends ArrayList<String> implements Iterable<Integer> { }
abstract class OneWay extends ArrayList<String> implements Iterable<String> { }

class Failure<T> extends /*!inheritance*/Exception { }
class Box<T> {
    class Inner extends /*!inheritance*/Exception { }
    static class Nested extends Exception { }
}
