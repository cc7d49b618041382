import java.util.*;

class Bounds {
    <T extends Number & Runnable, U extends T> void fine() { }
    <T extends Runnable & /*!invalid-type*/Number> void classLast() { }
    <T extends Runnable & /*!invalid-type*/Runnable> void twice() { }
    <T, U extends T & /*!invalid-type*/Runnable> void afterVariable() { }
    <T extends /*!invalid-type*/int> void primitive() { }
    </*!invalid-type*/T extends List<String> & Iterable<Integer>> void twoWays() { }
}
