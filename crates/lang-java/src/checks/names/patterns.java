class Test {
    void operands(Object o, boolean b) {
        b = o instanceof String s || o instanceof String /*!redeclared*/s;
        b = !(o instanceof String s) && !(o instanceof String /*!redeclared*/s);
        b = (b && o instanceof String s) || (o instanceof String /*!redeclared*/s && b);
        b = o instanceof String s && o instanceof String /*!redeclared*/s;
        b = o instanceof String s || !(o instanceof String s);
        b = o instanceof String s || b || o instanceof String s;
        b = o instanceof String s | o instanceof String s;
    }

    void arms(Object o, boolean b) {
        b = o instanceof String s ? true : o instanceof String /*!redeclared*/s;
        b = !(o instanceof String s) ? !(o instanceof String /*!redeclared*/s) : false;
        b = b ? o instanceof String s : o instanceof String /*!redeclared*/s;
        b = b ? o instanceof String s : !(o instanceof String s);
        b = o instanceof String s ? false : o instanceof String s ? true : false;
    }
}
