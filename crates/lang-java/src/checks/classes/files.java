public class Test { public class Member { } }
class Helper { }
//- Shapes.java
public interface /*!file-name*/Shape { }
