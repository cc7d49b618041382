class Test {
    void declares() throws /*!type-mismatch*/String {}

    <X extends Exception, R extends AutoCloseable> void run(X exception, R resource, boolean flag) throws X, Exception {
        if (flag) throw exception;
        if (flag) throw null;
        if (flag) throw /*!type-mismatch*/"text";
        try {} catch (/*!type-mismatch*/Object e) {}
        try {} catch (/*!invalid-type*/X e) {}
        try (resource) {}
        try (String /*!type-mismatch*/text = "") {}
    }
}
