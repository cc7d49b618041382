import java.util.*;

interface Counts { int size(); }
interface Measures { long size(); }
interface /*!override*/Both extends Counts, Measures { }
class Bounded</*!override*/T extends Counts & Measures> { }

interface Wide { Object get(); }
interface Narrow { String get(); }
interface Either extends Wide, Narrow { }

interface Offers { default void run() { } }
interface AlsoOffers { default void run() { } }
interface Refines extends Offers { default void run() { } }
class /*!override*/Torn implements Offers, AlsoOffers { }
abstract class /*!override*/HalfTorn implements Offers, Runnable { }
class Decided implements Offers, AlsoOffers { public void run() { } }
class Nearest implements Offers, Refines { }
class ByClass extends Thread implements Offers, AlsoOffers { }

class Shy { void run() { } }
class /*!override*/Exposed extends Shy implements Runnable { }
class Risky { public void run() throws Exception { } }
class /*!override*/Promised extends Risky implements Runnable { }

interface OfWords { void take(List<String> all); }
interface OfNumbers { void take(List<Integer> all); }
interface /*!name-clash*/OfBoth extends OfWords, OfNumbers { }
interface OfRaw extends OfWords, OfNumbers { void take(List all); }

class Two<T> { void put(T value) { } void put(String value) { } }
class /*!override*/One extends Two<String> { }
class StillTwo extends Two<Integer> { }
