/*!annotation*/@Deprecated
package other;

class Test {}
//- top/package-info.java
@Deprecated
package top;
//- top/tool.java
package top;

class tool {}
//- top/tool/Part.java
/*!redeclared*/package top.tool;

class Part {}
//- top/tools/Part.java
package top.tools;

class Part {}
